#include "core/history/simulation.h"

#include <atomic>

#include "core/base/error.h"
#include "tests/core/history/scarce_memory.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

using namespace std::chrono_literals;

PlayfieldPtr simulatedPlayfield() {
    return std::make_shared<const Playfield>(test::randomPlayfield(5, {.width = 40, .height = 30, .robugs = 100}));
}

TEST_CASE("every frame of a simulation is the plain run at that tick") {
    const PlayfieldPtr start = simulatedPlayfield();
    World plain(*start);
    Simulation simulation(start, {});
    simulation.setSpeed(GENERATE(1000.0, kFlatOut));
    simulation.run();
    while (plain.tick() < start->tick + 50) {
        const Frame frame = simulation.awaitFrame();
        while (plain.tick() < frame.playfield->tick) plain.step();
        REQUIRE(digest(*frame.playfield) == digest(plain.snapshot()));
    }
}

TEST_CASE("a simulation makes no new frame until the last is taken") {
    std::atomic<int> frames = 0;
    std::atomic<std::uint64_t> tick = 0;
    const PlayfieldPtr start = simulatedPlayfield();
    Simulation simulation(start, [&] { ++frames; });
    simulation.setSpeed(kFlatOut);
    simulation.run();
    while (frames == 0 || tick < start->tick + 20) {
        simulation.apply("Look", [&](World& world) { tick = world.tick(); });
        std::this_thread::sleep_for(1ms);
    }
    CHECK(frames == 1);
    CHECK(simulation.awaitFrame().playfield->tick >= tick);
}

TEST_CASE("a simulation's commands land in order, and undo pauses it") {
    const PlayfieldPtr start = simulatedPlayfield();
    Simulation simulation(start, {});
    simulation.step();
    simulation.apply("Seed", [](World& world) { world.setSeed(world.tick()); });
    simulation.step();
    const Frame stepped = simulation.awaitFrame();
    CHECK(stepped.playfield->tick == start->tick + 2);
    CHECK(stepped.playfield->seed == start->tick + 1);

    simulation.run();
    while (simulation.awaitFrame().playfield->tick == stepped.playfield->tick) std::this_thread::yield();
    simulation.undo();
    const Frame undone = simulation.awaitFrame();
    CHECK_FALSE(undone.isRunning);
    CHECK(digest(*undone.playfield) == digest(*stepped.playfield));
}

TEST_CASE("an edit that throws is taken back and reported, and the simulation carries on") {
    const PlayfieldPtr start = simulatedPlayfield();
    Simulation simulation(start, {});
    simulation.apply("Fail", [](World& world) {
        world.setSeed(world.seed() + 1);
        throw Error("no room");
    });
    const Frame frame = simulation.awaitFrame();
    CHECK(frame.refusals == std::vector<std::string>{"no room"});
    CHECK(frame.history == HistoryStatus());
    CHECK(digest(*frame.playfield) == digest(*start));
    simulation.step();
    CHECK(simulation.awaitFrame().playfield->tick == start->tick + 1);
}

TEST_CASE("without memory for a frame, a simulation says so and shows the last one") {
    const PlayfieldPtr start = simulatedPlayfield();
    Simulation simulation(start, {});
    simulation.apply("Seed", [](World& world) {
        world.setSeed(77);
        test::limitAllocations(1000);
    });
    const Frame frame = simulation.awaitFrame();
    REQUIRE_FALSE(frame.refusals.empty());
    CHECK(frame.refusals.front() == "There is not enough memory.");
    CHECK(frame.playfield == start);
}

TEST_CASE("a pacer keeps its speed, and does not make up for a long delay") {
    Pacer pacer;
    const Pacer::Clock::time_point start = Pacer::Clock::time_point() + 1h;
    pacer.setSpeed(10, start);
    pacer.start(start);
    for (int i = 0; i < 20; ++i) pacer.noteTick(pacer.nextTick() + 3ms);
    CHECK(pacer.nextTick() == start + 2s);
    CHECK(pacer.measuredSpeed() == 10);

    pacer.noteTick(start + 1min);
    CHECK(pacer.nextTick() > start + 1min);
    pacer.setSpeed(kFlatOut, start + 1min);
    CHECK(pacer.nextTick() == start + 1min);
}

}  // namespace
}  // namespace robugs
