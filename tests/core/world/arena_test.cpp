#include "core/arena/formulas.h"
#include "core/arena/standing.h"
#include "core/base/error.h"
#include "core/files/files.h"
#include "core/world/edits.h"
#include "core/world/regions.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

constexpr std::string_view kArenaDesigns = R"(
[designs.walker.parts]
go = { kind = "on" }
legs = { kind = "thruster", in = ["go"] }
[designs.gunner.parts]
go = { kind = "on" }
gun = { kind = "gun", in = ["go"] }
)";

// A lane of twelve cells by two.
Playfield laneWith(std::string_view text) {
    return parsePlayfield(std::string(R"(playfield = 1
map = "............\n............"
)")
                              .append(text)
                              .append(kArenaDesigns),
                          "lane.pf");
}

World afterTicks(const Playfield& start, int ticks) {
    World world(start);
    for (int i = 0; i < ticks; ++i) world.step();
    return world;
}

std::string refusalOfLane(std::string_view text) {
    try {
        laneWith(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("Accuracy 70 against defence 15 at three cells hits 35.2% of the time", "[arena]") {
    const std::vector<Chassis> standard = standardChassis();
    const Chassis& machineGun = standard[1];
    const Chassis& tank = standard[2];
    CHECK(hitChance(&tank, &machineGun, Terrain::Road, 3, {}) == 352'000);
    CHECK(hitChance(&tank, &machineGun, Terrain::Forest, 1, {}) == 450'000);
    CHECK(hitChance(nullptr, nullptr, Terrain::Open, 16, {}) == kCertain);

    World world(laneWith(R"(robugs = "0 0 east gunner red\n3 0 north walker blue"
[rules]
death = "none"
[chassis.a]
designs = ["gunner"]
accuracy = 70
[chassis.b]
designs = ["walker"]
defence = 15
)"));
    world.recordEvents(true);
    std::size_t hits = 0;
    while (world.tick() < 10'000) {
        world.step();
        hits += world.events().size();
    }
    CHECK(hits > 3400);
    CHECK(hits < 3640);
}

TEST_CASE("Pace and terrain set how far a robug gets", "[arena]") {
    const auto reached = [](std::string_view more) {
        return afterTicks(laneWith(std::string("robugs = \"0 0 east walker red\"\n").append(more)), 9)
            .snapshot()
            .robugs[0]
            .at.x;
    };
    CHECK(reached("") == 9);
    CHECK(reached("[chassis.foot]\ndesigns = [\"walker\"]\npace = 4") == 7);
    CHECK(reached(R"(terrain = "%%%%%%%%%%%%\n............")") == 3);
}

TEST_CASE("A gun waits out its reload, and longer for a refill", "[arena]") {
    World world(laneWith(R"(robugs = "0 0 east gunner red"
[rules]
reload_time = 1
[chassis.rifle]
designs = ["gunner"]
ammunition = 2
refill = 4
)"));
    std::string fired;
    while (world.tick() < 12) {
        world.step();
        fired += world.missilesInLine({0, 0}, Heading::East).empty() || world.snapshot().missiles.back().at.x != 2
                     ? '.'
                     : '!';
    }
    CHECK(fired == "!.!....!.!..");
}

TEST_CASE("A location pays whoever entered it last, until the time limit", "[arena]") {
    // Red is in it after tick 1 and has gone by tick 2. Blue arrives with tick 3 and keeps it for five ticks.
    const World world = afterTicks(laneWith(R"(robugs = "3 0 east walker red\n1 0 east walker blue"
locations = [{ at = [4, 0], points = 10 }]
[rules]
time_limit = 7
)"),
                                   20);
    CHECK(world.arena().teams[teamNumber(RobugType::Red)].points == 20);
    CHECK(world.arena().teams[teamNumber(RobugType::Blue)].points == 50);
    CHECK(world.arena().verdict == Verdict{7, RobugType::Blue});

    World extended = world;
    extended.setRules({.timeLimit = 21});
    extended.step();
    CHECK(extended.arena().teams[teamNumber(RobugType::Blue)].points == 60);
}

TEST_CASE("Fame moves toward the share of the hill, faster after every 150 counts", "[arena]") {
    CHECK(nextFame(0, 500'000, 0) == 1000);
    CHECK(nextFame(250'000, 750'000, 149) == 250'500);
    CHECK(nextFame(250'000, 750'000, 150) == 251'000);
    CHECK(nextFame(250'000, 0, 300) == 247'000);

    const World world =
        afterTicks(laneWith(R"(robugs = "0 0 north walker red\n1 0 north walker red\n2 0 north walker blue"
zones = "HHH.........\n............"
[rules]
hill_interval = 2
fame_to_win = 0.5
)"),
                   2000);
    REQUIRE(world.arena().verdict);
    CHECK(world.arena().verdict.value_or(Verdict()).winner == RobugType::Red);
    const Standings standings = standingsOf(world.snapshot());
    CHECK(standings[teamNumber(RobugType::Red)].partsOnHill == 4);
    CHECK(standings[teamNumber(RobugType::Blue)].fame < 333'334);
}

TEST_CASE("An arena is the same whether or not it was saved on the way", "[arena][files]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        const Playfield start = randomArena(seed);
        const Playfield halfway = afterTicks(start, 8).snapshot();
        const Playfield reopened = parsePlayfield(fileText(halfway), "saved.pf");
        REQUIRE(difference(halfway, reopened) == "");
        REQUIRE(digest(afterTicks(reopened, 8).snapshot()) == digest(afterTicks(start, 16).snapshot()));
    }
}

TEST_CASE("The arena's phases give the plain world when no rule of theirs applies", "[arena]") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        INFO("seed " << seed);
        const Playfield plain = randomPlayfield(seed);
        Playfield withSpare = plain;
        withSpare.arena.chassis = standardChassis();
        REQUIRE(digest(afterTicks(plain, 12).snapshot()) == digest(afterTicks(withSpare, 12).snapshot()));
    }
}

TEST_CASE("An edited robug keeps its chassis, and a resized or copied arena its ground", "[arena]") {
    const Playfield field = laneWith(R"(robugs = "5 0 east walker red\n6 0 east walker red"
terrain = ".....T......\n............"
locations = [{ at = [0, 0] }, { at = [7, 1] }]
[chassis.foot]
designs = ["walker"]
)");
    World world(field);
    setCircuit(world, 1, makeDesign({.name = "Other"}));
    CHECK(world.designs()[world.robugAt({5, 0}).value_or(Robug()).design].chassis == "foot");

    const Playfield narrower = resized(field, 8, 2, Anchor::Right);
    CHECK(narrower.arena.ground.at({1, 0}).terrain == Terrain::Forest);
    CHECK(narrower.arena.locations == std::vector<VictoryLocation>{{{3, 1}}});

    World other({.map = Map(9, 9)});
    stamp(other, extractRegion(field, {5, 0, 8, 2}), {2, 3});
    CHECK(other.arena().ground.at({2, 3}).terrain == Terrain::Forest);
    CHECK(other.arena().locations == std::vector<VictoryLocation>{{{4, 4}}});
    CHECK(other.designs().at(0).chassis == "foot");
}

TEST_CASE("A faulty arena is refused with its line and cause", "[arena][files]") {
    CHECK_THAT(refusalOfLane("terrain = \"..\""), containing(":3:") && containing("2 rows of 12"));
    CHECK_THAT(refusalOfLane("zones = \"..x\""), containing("x = 2"));
    CHECK_THAT(refusalOfLane("\nlocations = [{ at = [12, 0] }]"), containing(":4:") && containing("outside the map"));
    CHECK_THAT(refusalOfLane("locations = [{ at = [1, 0] }, { at = [1, 0] }]"), containing("twice"));
    CHECK_THAT(refusalOfLane("[chassis.a]\nhit_points = 0"), containing(":4:") && containing("hit_points"));
    CHECK_THAT(refusalOfLane("[chassis.a]\nsoft_damage_min = 2"), containing("least damage"));
    CHECK_THAT(refusalOfLane("[chassis.a]\ndesigns = [\"nobody\"]"), containing("no design"));
    CHECK_THAT(refusalOfLane("[teams.social]"), containing("social"));
}

}  // namespace robugs::test
