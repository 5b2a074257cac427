#include <future>

#include "core/files/files.h"
#include "core/history/simulation.h"
#include "core/history/wire_tracer.h"
#include "core/world/drawing.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

// Robug 1 eats in its 5th tick, stands before the wall from tick 9, and starves later.
constexpr auto kCorridor = R"(playfield = 1
map = '''
.....*....#
...........
'''
robugs = '''
0 0 east walker social id=1
'''
[rules]
starve_after = 30
[designs.walker.parts]
nose = { kind = "bumper" }
go = { kind = "on" }
legs = { kind = "thruster", in = ["go"] }
)";

PlayfieldPtr corridor() {
    return std::make_shared<const Playfield>(parsePlayfield(kCorridor, "corridor.pf"));
}

Frame runUntilPaused(Simulation& simulation) {
    simulation.run();
    Frame frame = simulation.awaitFrame();
    while (frame.isRunning && frame.playfield->tick < 1'000'000) frame = simulation.awaitFrame();
    return frame;
}

TEST_CASE("a run pauses at the very tick of each condition, at any speed") {
    using enum PauseCondition::Kind;
    const std::vector<PauseCondition> conditions{
        {GivesBirth, 1}, {WireGoesTrue, 1, "nose"}, {Dies, 1}, {WireGoesTrue, 1, "go"}};
    World plain(*corridor());
    while (plain.locate(std::array<RobugId, 1>{1}).size() == 1) plain.step();
    const std::array<std::uint64_t, 3> ticks{5, 9, plain.tick()};

    Simulation simulation(corridor(), {});
    simulation.setSpeed(GENERATE(2000.0, kFlatOut));
    simulation.setPauseConditions(conditions);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const Frame frame = runUntilPaused(simulation);
        CHECK(frame.playfield->tick == ticks[i]);
        CHECK(frame.pausedBy == conditions[i]);
    }
    simulation.seek(7);
    CHECK_FALSE(simulation.awaitFrame().pausedBy);
    CHECK(runUntilPaused(simulation).playfield->tick == 9);
}

TEST_CASE("seeks and steps back add up, however quickly they are given") {
    Simulation simulation(corridor(), {});
    std::promise<void> gate;
    simulation.apply("Wait", [opened = gate.get_future().share()](World&) { opened.wait(); });
    for (int i = 0; i < 20; ++i) simulation.step();
    simulation.seek(3);
    simulation.seek(500);
    for (int i = 0; i < 4; ++i) simulation.stepBack();
    std::uint64_t expected = 16;
    SECTION("and an edit lands where the seek before it was bound") {
        simulation.apply("Draw", [](World& world) { world.setCell({0, 1}, Cell::Wall); });
        simulation.seek(2);
        simulation.seek(19);
    }
    SECTION("unless they are cancelled") {
        simulation.cancelSeeks();
        expected = 20;
    }
    gate.set_value();
    CHECK(simulation.awaitFrame().playfield->tick == expected);
}

TEST_CASE("a long seek reports its progress until it is superseded or cancelled") {
    SeekControl control;
    const auto ticket = control.issue(1);
    const auto fate = GENERATE(SeekControl::Fate::Superseded, SeekControl::Fate::Cancelled);
    const auto endless = [](const Progress& progress) {
        while (true) report(progress, 0.25);
    };
    const auto interrupt = [&] {
        CHECK(control.progress() == 0.25);
        fate == SeekControl::Fate::Cancelled ? control.cancel() : void(control.issue(2));
    };
    CHECK(control.perform(*ticket, endless, interrupt) == fate);
    CHECK_FALSE(control.progress());
}

TEST_CASE("the tracer finds every tick of wires that nobody was watching") {
    const int seed = GENERATE(range(0, 12));
    CAPTURE(seed);
    Dice dice(seed);
    WorldHistory history(std::make_shared<const Playfield>(test::randomPlayfield(seed, {})));
    const PlayfieldPtr start = history.present();
    const Robug& robug = start->robugs.front();
    const std::vector<std::string>& wires = start->designOf(robug).netlist().names;
    std::map<std::uint64_t, WireSample> seen;
    WireTracer tracer;
    for (int round = 0; round < 8; ++round) {
        const Point corner = test::randomCell(dice, start->map.bounds());
        history.apply("Draw", [&](World& world) {
            world.setSeed(round);
            drawBlocks(world, strokeBlocks({0, 0}, corner, 1), Cell::Food);
        });
        history.beginRun("Run");
        for (int i = 0; i <= 20; ++i) {
            if (i > 0) history.tick();
            seen[history.present()->tick] = sampleWires(*history.present(), robug.id);
        }
        history.seek(history.present()->tick - dice.below(15));

        const WireTracer::Question question{history.present(), history.timeline(), robug.id, wires, 12};
        WireTracer::Answer answer;
        do answer = tracer.trace(question, [&] { return dice.below(5) != 0; });
        while (!answer.isComplete);
        for (std::size_t wire = 0; wire < wires.size(); ++wire) {
            std::vector<std::optional<bool>> expected;
            const std::uint64_t now = history.present()->tick;
            for (auto tick = std::max(now, start->tick + 12) - 12;
                 tick <= std::min(now + 12, question.timeline.newestTick); ++tick)
                expected.push_back(seen.at(tick).valueOf(wires[wire]));
            REQUIRE(answer.bits[wire] == expected);
        }
    }
}

}  // namespace
}  // namespace robugs
