#include "core/trials/trial.h"

#include "core/formats/content.h"
#include "core/matches/ratings.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

/// A green walker with a gun, three pieces of food ahead of it and a red stone beyond them.
Trial laneTrial(const Aim& aim, const std::string& rules = "") {
    const Playfield lane = parsePlayfield(R"(playfield = 1
map = '''
.***................
....................
'''
robugs = '''
0 0 east walker green
19 0 west stone red
'''
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
gun = { kind = "gun", in = ["go"] }
[designs.stone.parts]
[rules]
births = false
)" + rules,
                                          "lane.pf");
    return {.playfield = lane, .design = findDesign(lane.designs, "walker").value_or(0), .aim = aim};
}

}  // namespace

TEST_CASE("A run ends at its target, unless the goal is counted at the end", "[trials]") {
    TrialRun eating(laneTrial({Goal::Eaten, 2, 50}));
    CHECK(eating.finish() == 2);
    CHECK((eating.hasPassed() && eating.ticks() == 2));

    TrialRun greedy(laneTrial({Goal::Eaten, 4, 50}));
    CHECK(greedy.finish() == 3);
    CHECK((!greedy.hasPassed() && greedy.ticks() == 50));

    TrialRun lasting(laneTrial({Goal::Population, 1, 50}));
    CHECK(lasting.finish() == 1);
    CHECK((lasting.hasPassed() && lasting.ticks() == 50));
}

TEST_CASE("A fight is counted for the team of the design that is tried", "[trials]") {
    Trial trial = laneTrial({GENERATE(Goal::Wins, Goal::Defeated), 1, 50}, "last_team_wins = true");
    TrialRun winner(trial);
    CHECK(winner.finish() == 1);
    CHECK((winner.hasPassed() && winner.ticks() < 50));

    trial.design = 1 - trial.design;
    TrialRun loser(trial);
    CHECK(loser.finish() == 0);
    CHECK((!loser.hasPassed() && loser.ticks() == winner.ticks()));
}

TEST_CASE("A candidate runs in the design's place", "[trials]") {
    Trial trial = laneTrial({.ticks = 10});
    trial.candidate = makeDesign({});
    CHECK(TrialRun(trial).finish() == 0);
}

TEST_CASE("A long run is advanced a little at a time", "[trials]") {
    TrialRun run(laneTrial({.goal = Goal::Survival, .ticks = 15'000}));
    REQUIRE(run.advance());
    CHECK((run.ticks() > 0 && run.ticks() < 15'000 && run.count() == run.ticks()));
    CHECK(run.finish() == 15'000);
    CHECK_FALSE(run.advance());
    CHECK(run.finish() == 15'000);
}

TEST_CASE("A trial on several seeds scores the mean of its runs, and its seeds wrap round", "[trials]") {
    for (std::uint64_t world = 0; world < 12; ++world) {
        CAPTURE(world);
        Trial trial{.playfield = randomPlayfield(world, {.width = 10, .height = 8, .robugs = 8}),
                    .aim = {.goal = static_cast<Goal>(world % 4), .ticks = 30}};
        trial.design = trial.playfield.robugs.at(0).design;
        double sum = 0;
        for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{0}, kMaxSeed}) {
            trial.playfield.seed = seed;
            sum += TrialRun(trial).finish();
        }
        trial.seeds = 3;
        CHECK(TrialRun(trial).finish() == sum / 3);
    }
}

TEST_CASE("The ladder is climbed up to the first rung that is not beaten", "[trials][ladder]") {
    const Tally won{{3, 2}, 35};
    const Tally even{{20, 20}, 0};
    CHECK(rungsClimbed({{Tally(), even, won}}) == 0);
    CHECK(rungsClimbed({{Tally(), won, even, won}}) == 1);
    CHECK(rungsClimbed({{Tally(), won, won}}) == 2);
}

}  // namespace robugs::test
