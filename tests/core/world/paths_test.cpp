#include "core/base/processor.h"
#include "core/engine/state.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/plain_model.h"
#include "tests/support/random_worlds.h"

// The engine has several ways through a tick. Here worlds are made to take each of them.

namespace robugs::test {
namespace {

struct PortablePathOnly {
    PortablePathOnly() { processor::allowWidePath(false); }
    PortablePathOnly(const PortablePathOnly&) = delete;
    PortablePathOnly& operator=(const PortablePathOnly&) = delete;
    ~PortablePathOnly() { processor::allowWidePath(true); }
};

Playfield futureOnThreads(const Playfield& start, int ticks, int threads = 1) {
    World world(start);
    world.setThreads(threads);
    for (int i = 0; i < ticks; ++i) world.step();
    return world.snapshot();
}

// Random circuits seldom move. These always do, half of them sideways too, so that cells are fought over.
Playfield restlessPlayfield(std::uint64_t seed, const WorldSize& size) {
    Playfield field = randomPlayfield(seed, size);
    for (DesignIndex i = 0; i < field.designs.size(); ++i) {
        Circuit circuit = field.designs[i].design->circuit();
        for (auto& [name, part] : circuit.parts)
            if (part.kind == PartKind::Thruster) part.inputs.clear();
        circuit.parts["restless"] = {.kind = PartKind::On};
        circuit.parts["restless-ahead"] = {.kind = PartKind::Thruster, .inputs = {"restless"}};
        if (i % 2 == seed % 2) circuit.parts["restless-aside"] = {PartKind::Thruster, Facing::Left, {"restless"}};
        substituteDesign(field, i, makeDesign(circuit));
    }
    return field;
}

// Most of them live, so that the world stays large enough to be split.
Playfield lastingCrowd(std::uint64_t seed, const WorldSize& size) {
    Playfield field = restlessPlayfield(seed, size);
    field.rules.death = static_cast<Death>(seed % 5);
    field.rules.starveAfter = seed % 2 == 0 ? 0 : 1000;
    field.rules.maxRobugs = size.robugs + size.robugs / 10;
    field.rules.missileRange = std::min(field.rules.missileRange, 12);
    field.missiles.resize(std::min<std::size_t>(field.missiles.size(), 5000));
    for (Robug& robug : field.robugs) {
        robug.hunger = 0;
        robug.isProtected = robug.id % 8 != 0;
    }
    return field;
}

}  // namespace

TEST_CASE("The portable path gives the same worlds as the best one", "[world][paths][avx2]") {
    if (!processor::usesWidePath()) {
        skip("only the portable path runs here");
        return;
    }
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Playfield start = seed % 4 == 0 ? restlessPlayfield(seed, {70, 40, 500, 6}) : randomPlayfield(seed);
        if (seed % 3 == 0) start = asRandomArena(seed, start);
        const Playfield best = futureOnThreads(start, 12);
        const PortablePathOnly portable;
        REQUIRE_FALSE(processor::usesWidePath());
        REQUIRE(difference(best, futureOnThreads(start, 12)) == "");
    }
}

TEST_CASE("Blocks in which most robugs move follow the plain model", "[world][paths]") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        Playfield field = restlessPlayfield(seed, {static_cast<int>(20 + 3 * seed), 32, 300, 4});
        const Playfield engine = futureOnThreads(field, 6);
        PlainModel model(field);
        for (int i = 0; i < 6; ++i) model.step();
        REQUIRE(difference(model.playfield(), engine) == "");
    }
}

TEST_CASE("Worlds wider than one strip of the grid follow the plain model", "[world][paths]") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        INFO("seed " << seed);
        const int width = std::array{512, 513, 1024, 1100}[seed % 4];
        const Playfield field = restlessPlayfield(seed, {width, 5, 600, 6});
        PlainModel model(field);
        for (int i = 0; i < 6; ++i) model.step();
        REQUIRE(difference(model.playfield(), futureOnThreads(field, 6)) == "");
    }
}

TEST_CASE("A crowd whose directory is ranked follows the plain model", "[world][paths]") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        INFO("seed " << seed);
        Playfield field = lastingCrowd(seed, {530, 260, 4200, 6});
        field.rules.radarRange = std::min(field.rules.radarRange, 40);
        if (seed % 2 == 0) field = asRandomArena(seed, field);
        // The model searches the whole ground for the hill, for each compass.
        field.arena.locations = {{.at = {7, 7}}, {.at = {300, 100}}};
        field.missiles.resize(std::min<std::size_t>(field.missiles.size(), 1100));
        PlainModel model(field);
        for (int i = 0; i < 2; ++i) model.step();
        REQUIRE(difference(model.playfield(), futureOnThreads(field, 2)) == "");
    }
}

TEST_CASE("A rule costs nothing until a robug uses it, and nothing once the last has gone", "[world][paths]") {
    Circuit watcher;
    watcher.parts["incoming"] = {.kind = PartKind::MissileSensor};
    watcher.parts["call"] = {.kind = PartKind::CallA, .inputs = {"incoming"}};
    World world(Playfield{.map = Map(4, 4), .designs = {{"watcher", makeDesign(watcher)}}});
    const auto needsAfter = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) world.step();
        return engine::State::of(world).needs;
    };
    CHECK(needsAfter(1) == need::kNothing);
    world.addRobug({.at = {1, 1}});
    CHECK(needsAfter(1) == (need::kWarnings | need::kRadio));
    world.takeRobug({1, 1});
    CHECK(needsAfter(256) == need::kNothing);
}

TEST_CASE("An arena gives one digest on 1 and 3 threads", "[world][paths][threads]") {
    const Playfield start = asRandomArena(2, lastingCrowd(3, {600, 300, 24'000, 8}));
    const Playfield alone = futureOnThreads(start, 18);
    REQUIRE(alone.robugs.size() > 18'000);
    CHECK(digest(futureOnThreads(start, 18, 3)) == digest(alone));
}

TEST_CASE("1, 2 and 7 threads give one digest", "[world][paths][threads]") {
    // Seven slices need 42,000 robugs. The last world is large enough to be read ahead.
    const std::vector<WorldSize> sizes{{500, 400, 56'000, 5},
                                       {900, 200, 56'000, 200},
                                       {300, 700, 56'000, 3},
                                       {3000, 70, 56'000, 4},
                                       {1500, 1500, 60'000, 4}};
    for (std::uint64_t seed = 0; seed < sizes.size(); ++seed) {
        INFO("seed " << seed);
        const Playfield start = lastingCrowd(seed, sizes[seed]);
        const Playfield alone = futureOnThreads(start, 18);
        REQUIRE(alone.robugs.size() > 42'000);
        for (const int threads : {2, 7}) CHECK(digest(futureOnThreads(start, 18, threads)) == digest(alone));
    }
}

}  // namespace robugs::test
