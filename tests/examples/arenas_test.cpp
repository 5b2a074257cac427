// The ladder and the example arenas. docs/matches.md gives the figures over more seeds.

#include <algorithm>
#include <set>

#include "core/arena/standing.h"
#include "core/files/files.h"
#include "core/matches/ratings.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

Circuit rung(std::string_view file) {
    return loadCircuit(sourcePath("examples/robugs") / file);
}

Playfield exampleArena(std::string_view file) {
    return loadPlayfield(sourcePath("examples/playfields") / file);
}

Tally skirmish(const Circuit& first, const Circuit& second, std::uint64_t seeds) {
    const Tournament match(exampleArena("skirmish.pf"), {makeDesign(first), makeDesign(second)}, seeds, 5'000'000);
    return crossTable(match.schedule(), match.playShard(), false)[0][1];
}

void requireItBeats(std::string_view higher, std::string_view lower) {
    const Tally tally = skirmish(rung(higher), rung(lower), 100);
    CHECK(100 * tally.wins[0] >= 65 * tally.games());
}

struct CutWire {
    std::string part;
    std::size_t input;
};

// The whole robug must beat itself with those wires cut, by more than two standard deviations of a fair coin.
void requireItNeeds(std::string_view file, const std::vector<CutWire>& cuts) {
    Circuit maimed = rung(file);
    for (const CutWire& cut : cuts) maimed.parts.at(cut.part).setInput(cut.input, {});
    const Tally tally = skirmish(rung(file), maimed, 300);
    INFO("without " << cuts.front().part << ' ' << cuts.front().input << ": " << tally.wins[0] << " to "
                    << tally.wins[1]);
    REQUIRE(tally.wins[0] > tally.wins[1]);
    const std::uint64_t lead = tally.wins[0] - tally.wins[1];
    CHECK(lead * lead > 4 * (tally.wins[0] + tally.wins[1]));
}

World playedOut(Playfield arena, std::uint64_t seed) {
    arena.seed = seed;
    World world(arena);
    while (!world.arena().verdict) world.step();
    return world;
}

}  // namespace

TEST_CASE("dumb.rb", "[examples][ladder]") {
    requireItBeats("dumb.rb", "wanderer.rb");
}

TEST_CASE("animal.rb", "[examples][ladder]") {
    requireItBeats("animal.rb", "dumb.rb");
    requireItNeeds("animal.rb", {{"grudge", 0}});
}

TEST_CASE("smart.rb", "[examples][ladder]") {
    requireItBeats("smart.rb", "animal.rb");
    requireItNeeds("smart.rb", {{"lurk", 0}});
    requireItNeeds("smart.rb", {{"lonely", 0}, {"join_left", 1}, {"join_right", 1}});
    requireItNeeds("smart.rb", {{"watchful", 1}});
}

TEST_CASE("really-smart.rb", "[examples][ladder]") {
    requireItBeats("really-smart.rb", "smart.rb");
    requireItNeeds("really-smart.rb",
                   {{"attack_left", 1}, {"attack_right", 1}, {"attack_back", 1}, {"attack_front", 1}});
    requireItNeeds("really-smart.rb", {{"danger", 0}});
    requireItNeeds("really-smart.rb", {{"danger", 1}, {"fighting_fit", 0}});
    requireItNeeds("really-smart.rb", {{"flee", 0}, {"fighting_fit", 1}});
}

TEST_CASE("skirmish.pf", "[examples][ladder]") {
    // Neither side of the map is the better one.
    const Venue venue(exampleArena("skirmish.pf"));
    const DesignPtr animal = makeDesign(rung("animal.rb"));
    std::array<int, 2> wins{};
    for (std::uint64_t seed = 0; seed < 300; ++seed)
        if (const std::optional<int> winner = venue.play({animal, animal}, seed).winner) ++wins[*winner];
    CHECK(std::min(wins[0], wins[1]) > 120);
}

TEST_CASE("king-of-the-hill.pf", "[examples]") {
    const Playfield arena = exampleArena("king-of-the-hill.pf");
    std::set<std::optional<RobugType>> winners;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const World world = playedOut(arena, seed);
        winners.insert(world.arena().verdict.value_or(Verdict()).winner);
        const Playfield end = world.snapshot();
        CHECK(std::ranges::max(standingsOf(end), {}, &Standing::fame).fame > kFullFame / 4);
        CHECK(world.totals().births > 0);
    }
    CHECK(winners.size() >= 3);
}

TEST_CASE("conquest.pf", "[examples]") {
    const Playfield arena = exampleArena("conquest.pf");
    CHECK(std::ranges::is_permutation(arena.arena.chassis, standardChassis()));
    Playfield leaderless = arena;
    const DesignIndex officer = findDesign(arena.designs, "officer").value_or(0);
    Circuit mute = arena.designs[officer].design->circuit();
    for (const char* call : {"say_halt", "say_fire"}) mute.parts.at(call).inputs.clear();
    substituteDesign(leaderless, officer, makeDesign(mute));

    std::set<std::optional<RobugType>> winners;
    int changedByOrders = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const World world = playedOut(arena, seed);
        winners.insert(world.arena().verdict.value_or(Verdict()).winner);
        changedByOrders += world.totals() != playedOut(leaderless, seed).totals() ? 1 : 0;
    }
    CHECK(winners == std::set<std::optional<RobugType>>{RobugType::Red, RobugType::Blue});
    CHECK(changedByOrders > 6);
}

}  // namespace robugs::test
