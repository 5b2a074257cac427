// The examples that evolve or hunt do so on other seeds too. docs/evolution.md gives the figures over more of them.

#include <algorithm>
#include <map>

#include "core/files/files.h"
#include "core/world/presets.h"
#include "core/world/scatter.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

constexpr std::uint64_t kLongRun = 20'000;

World exampleWithSeed(std::string_view file, std::uint64_t seed) {
    Playfield playfield = loadPlayfield(sourcePath("examples/playfields") / file);
    playfield.seed = seed;
    return World(playfield);
}

DesignPtr commonestDesign(const Playfield& playfield) {
    std::map<DesignIndex, int> counts;
    for (const Robug& robug : playfield.robugs) ++counts[robug.design];
    REQUIRE_FALSE(counts.empty());
    return playfield.designs[std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first]
        .design;
}

// Alone for 300 ticks on each of twelve fields of 64 by 64 cells, with 2% wall and 2% food.
std::uint64_t eatenOnFreshFields(const DesignPtr& design) {
    std::uint64_t eaten = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        World world({.seed = seed,
                     .nextId = 2,
                     .rules = {.births = false},
                     .map = Map(64, 64),
                     .designs = {{"alone", design}},
                     .robugs = {{.id = 1, .at = {32, 32}}}});
        scatterCells(world, Cell::Wall, 80, seed);
        scatterCells(world, Cell::Food, 82, seed + 99);
        while (world.tick() < 300) world.step();
        eaten += world.totals().eaten;
    }
    return eaten;
}

std::vector<Point> placesOfDesign(const World& world, std::string_view key) {
    return world.locateDesigns([&](DesignIndex design) { return world.designs()[design].key == key; });
}

}  // namespace

TEST_CASE("primordial-soup.pf", "[examples]") {
    int improved = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        World world = exampleWithSeed("primordial-soup.pf", seed);
        REQUIRE(world.designs().size() == 1);
        const DesignPtr ancestor = world.designs()[0].design;
        while (world.tick() < kLongRun) world.step();
        if (eatenOnFreshFields(commonestDesign(world.snapshot())) >= 2 * eatenOnFreshFields(ancestor)) ++improved;
    }
    CHECK(improved >= 4);
}

TEST_CASE("predator-prey.pf", "[examples]") {
    int cycling = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        World world = exampleWithSeed("predator-prey.pf", seed);
        int swings = 0;
        bool isBoom = false;
        while (world.tick() < kLongRun) {
            world.step();
            if (world.tick() % 20 != 0) continue;
            const std::size_t hunters = placesOfDesign(world, "hunter").size();
            if (isBoom ? hunters < 150 : hunters > 220) {
                isBoom = !isBoom;
                ++swings;
            }
        }
        if (swings > 40 && !placesOfDesign(world, "hunter").empty() && !placesOfDesign(world, "forager").empty())
            ++cycling;
    }
    CHECK(cycling >= 9);

    World famine = exampleWithSeed("predator-prey.pf", 1);
    for (const Point at : placesOfDesign(famine, "forager")) famine.takeRobug(at);
    REQUIRE(famine.population() > 0);
    while (famine.tick() < 300) famine.step();
    CHECK(famine.population() == 0);
}

TEST_CASE("Wanderers last in the living preset, and mutate only in the evolving one", "[examples]") {
    const DesignPtr wanderer = makeDesign(loadCircuit(sourcePath("examples/robugs/wanderer.rb")));
    for (const Preset& preset : allPresets().subspan(1)) {
        INFO(preset.title);
        World world({.nextId = 2,
                     .rules = preset.rulesFor(std::int64_t{48} * 32),
                     .map = Map(48, 32),
                     .designs = {{"wanderer", wanderer}},
                     .robugs = {{.id = 1}}});
        scatterClones(world, std::array<RobugId, 1>{1}, 10, 1);
        while (world.tick() < 3000) world.step();
        CHECK(world.population() > 20);
        CHECK((world.designs().size() > 1) == (&preset == &allPresets().back()));
    }
    CHECK(allPresets().front().rulesFor(100) == Rules());
}

}  // namespace robugs::test
