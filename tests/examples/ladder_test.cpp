// docs/matches.md gives the figures over more seeds.

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/formats/catalogues.h"
#include "core/matches/venue.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

DesignPtr ladderRobug(const std::string& path) {
    return makeDesign(loadCircuit(sourcePath("examples") / path));
}

double shareOnLadder(const std::string& arena, const DesignPtr& player, const std::string& opponent, int seeds) {
    const Venue venue(loadPlayfield(sourcePath("examples") / arena));
    return venue.shareOfWins(player, std::array{ladderRobug(opponent)}, seeds, {}, 7'000'000);
}

/// On each ladder that has it: against the rung below, or on the first rung against one that ignores the objective.
void checkItsRungs(const std::string& stem) {
    int ladders = 0;
    for (const Ladder& ladder : parseLadders(readFile(sourcePath("examples/ladder.toml")))) {
        const auto rung = std::ranges::find(ladder.rungs, "robugs/" + stem + ".rb");
        if (rung == ladder.rungs.end()) continue;
        INFO(ladder.arena << ' ' << stem);
        const std::string below = rung == ladder.rungs.begin() ? "robugs/dumb.rb" : rung[-1];
        const bool isSlow = ladder.arena.find("hill") != std::string::npos;
        CHECK(shareOnLadder(ladder.arena, ladderRobug(*rung), below, isSlow ? 25 : 100) > 0.55);
        ++ladders;
    }
    CHECK(ladders > 0);
}

}  // namespace

TEST_CASE("proving-ground.pf", "[examples][ladder]") {
    for (const char* stem : {"animal", "smart", "really-smart"}) checkItsRungs(stem);
    Circuit overloaded = ladderRobug("robugs/animal.rb")->circuit();
    overloaded.parts["spare"] = {.kind = PartKind::Gun};
    CHECK(shareOnLadder("playfields/proving-ground.pf", makeDesign(overloaded), "robugs/animal.rb", 30) < 0.3);
}

TEST_CASE("duellist.rb", "[examples][ladder]") {
    checkItsRungs("duellist");
}

TEST_CASE("stalker.rb", "[examples][ladder]") {
    checkItsRungs("stalker");
}

TEST_CASE("veteran.rb", "[examples][ladder]") {
    checkItsRungs("veteran");
}

TEST_CASE("champion.rb", "[examples][ladder]") {
    checkItsRungs("champion");
}

TEST_CASE("pilgrim.rb", "[examples][ladder]") {
    checkItsRungs("pilgrim");
}

TEST_CASE("climber.rb", "[examples][ladder]") {
    checkItsRungs("climber");
}

TEST_CASE("king.rb", "[examples][ladder]") {
    checkItsRungs("king");
}

TEST_CASE("soldier.rb", "[examples][ladder]") {
    checkItsRungs("soldier");
}

TEST_CASE("warlord.rb", "[examples][ladder]") {
    checkItsRungs("warlord");
}

}  // namespace robugs::test
