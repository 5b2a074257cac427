// The examples that evolve or hunt do so on other seeds too. docs/evolution.md gives the figures over more of them.

#include <algorithm>
#include <map>

#include "core/files/files.h"
#include "core/world/presets.h"
#include "core/world/scatter.h"
#include "core/world/world.h"
#include "tests/examples/food_chain.h"
#include "tests/examples/outing.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

constexpr std::uint64_t kLongRun = 20'000;

DesignPtr commonestDesign(const Playfield& playfield) {
    std::map<DesignIndex, int> counts;
    for (const Robug& robug : playfield.robugs) ++counts[robug.design];
    REQUIRE_FALSE(counts.empty());
    return playfield.designs[std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first]
        .design;
}

// Alone for 300 ticks on each of twelve fields of 64 by 64 cells, with 2% wall, and 2% food or, if they wrap, 4%.
std::uint64_t eatenOnFreshFields(const DesignPtr& design, Edges edges) {
    std::uint64_t eaten = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        World world({.seed = seed,
                     .nextId = 2,
                     .rules = {.edges = edges, .births = false},
                     .map = Map(64, 64),
                     .designs = {{"alone", design}},
                     .robugs = {{.id = 1, .at = {32, 32}}}});
        scatterCells(world, Cell::Wall, 80, seed);
        scatterCells(world, Cell::Food, edges == Edges::Wrap ? 164 : 82, seed + 99);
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
    for (const std::uint64_t seed : kUntunedSeeds) {
        INFO("seed " << seed);
        World world(examplePlayfield("primordial-soup.pf", seed));
        REQUIRE(world.designs().size() == 1);
        const DesignPtr ancestor = world.designs()[0].design;
        runTo(world, kLongRun);
        const DesignPtr winner = commonestDesign(world.snapshot());
        for (const Edges edges : {Edges::Wall, Edges::Wrap})
            CHECK(eatenOnFreshFields(winner, edges) >= 2 * eatenOnFreshFields(ancestor, edges));
        CHECK(FoodChain(world.snapshot()).meanParts < 24);
        CHECK(world.snapshot().missiles.empty());
    }
}

TEST_CASE("origin-of-hunters.pf", "[examples]") {
    const auto hasBoth = [](const FoodChain& chain) {
        return chain.share(chain.hunters) >= 0.03 && chain.share(chain.grazers) >= 0.3;
    };
    int arisen = 0;
    int improved = 0;
    for (const std::uint64_t seed : kUntunedSeeds) {
        INFO("seed " << seed);
        const Playfield start = examplePlayfield("origin-of-hunters.pf", seed);
        const FoodChain founders(start);
        REQUIRE((founders.hunters.empty() && founders.grazers.empty()));
        World world(start);
        runTo(world, kLongRun);
        const FoodChain early(world.snapshot());
        runTo(world, 10 * kLongRun);
        const FoodChain late(world.snapshot());
        CHECK(hasBoth(late));
        CHECK(late.meanParts < start.rules.mutantMaxParts * 0.75);
        arisen += hasBoth(early) ? 1 : 0;
        improved += catchOf(late.hunters, early.grazers, start) > catchOf(early.hunters, early.grazers, start) ? 1 : 0;
    }
    CHECK(arisen >= 4);
    CHECK(improved >= 4);
}

TEST_CASE("seasons.pf", "[examples]") {
    for (const std::uint64_t seed : kUntunedSeeds) {
        const Playfield start = examplePlayfield("seasons.pf", seed);
        World world(start);
        const int season = start.rules.seasonPeriod / 4;
        for (int turn = 4; turn < 24; ++turn) {
            INFO("seed " << seed << ", season " << turn);
            runTo(world, turn * season + season * 3 / 4);
            std::map<Soil, int> herd;
            for (const Robug& robug : world.snapshot().robugs) ++herd[start.arena.ground.at(robug.at).soil];
            herd.erase(Soil::Plain);
            const Soil busiest = std::ranges::max_element(herd, {}, [](auto entry) { return entry.second; })->first;
            CHECK(static_cast<int>(busiest) == static_cast<int>(Soil::Spring) + turn % 4);
        }
    }
}

TEST_CASE("predator-prey.pf", "[examples]") {
    int cycling = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        World world(examplePlayfield("predator-prey.pf", seed));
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

    World famine(examplePlayfield("predator-prey.pf"));
    for (const Point at : placesOfDesign(famine, "forager")) famine.takeRobug(at);
    REQUIRE(famine.population() > 0);
    while (famine.tick() < 300) famine.step();
    CHECK(famine.population() == 0);
}

TEST_CASE("Wanderers last in every preset with growth, and mutate in those that evolve", "[examples]") {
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
        CHECK((world.designs().size() > 1) == (&preset >= &allPresets()[2]));
    }
    CHECK(allPresets().front().rulesFor(100) == Rules());
}

}  // namespace robugs::test
