// Small matches, worked out on paper.

#include <cmath>
#include <set>
#include <tuple>

#include "core/files/files.h"
#include "core/matches/report.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

DesignPtr alwaysUsing(PartKind effector) {
    return makeDesign({.parts = {{"go", {.kind = PartKind::On}}, {"it", {.kind = effector, .inputs = {"go"}}}}});
}

// Red at 0 and blue at 5 face each other.
Playfield duelLane(std::string_view more = "") {
    return parsePlayfield(std::string(R"(playfield = 1
map = "......\n......"
robugs = "0 0 east any red\n5 0 west any blue"
)")
                              .append(more)
                              .append("\n[designs.any.parts]\n"),
                          "duel.pf");
}

Tally matchOn(const Playfield& arena, PartKind first, PartKind second) {
    const Tournament match(arena, {alwaysUsing(first), alwaysUsing(second)}, 3, 0);
    return crossTable(match.schedule(), match.playShard(), arena.rules.twoRounds)[0][1];
}

}  // namespace

TEST_CASE("A gunner beats a spinner from both sides, and two gunners kill each other", "[matches]") {
    CHECK(matchOn(duelLane(), PartKind::Gun, PartKind::RotateLeft) == Tally{{6, 0}, 0});
    CHECK(matchOn(duelLane(), PartKind::RotateLeft, PartKind::Gun) == Tally{{0, 6}, 0});
    CHECK(matchOn(duelLane(), PartKind::Gun, PartKind::Gun) == Tally{{0, 0}, 6});

    // Five cells at two to a tick.
    const Venue venue(duelLane());
    CHECK(venue.play({alwaysUsing(PartKind::RotateLeft), alwaysUsing(PartKind::Gun)}, 0) ==
          GameResult{1, {0, 0}, {0, 1}, 3});
    CHECK(venue.play({makeDesign({}), makeDesign({})}, 0) == GameResult{std::nullopt, {0, 0}, {1, 1}, kUsualGameTicks});
}

TEST_CASE("Two rounds add the points of attack and defence", "[matches]") {
    // Blue holds the location. A red walker takes it with tick 4 of 5, for 2 points to 3, and so loses that round.
    // With the sides swapped, the walker has all 5.
    Playfield arena = duelLane("locations = [{ at = [4, 0], holder = \"blue\" }]\n[rules]\ntime_limit = 5");
    CHECK(Venue(arena).play({alwaysUsing(PartKind::Thruster), makeDesign({})}, 0).points ==
          std::array<std::int64_t, 2>{2, 3});
    CHECK(matchOn(arena, PartKind::Thruster, PartKind::RotateLeft) == Tally{{3, 3}, 0});
    arena.rules.twoRounds = true;
    CHECK(matchOn(arena, PartKind::Thruster, PartKind::RotateLeft) == Tally{{3, 0}, 0});
    CHECK(matchOn(arena, PartKind::RotateLeft, PartKind::RotateLeft) == Tally{{0, 0}, 3});
}

TEST_CASE("Where points or a third team do not part the two, the fighting does", "[matches]") {
    CHECK(matchOn(duelLane("[rules]\ntwo_rounds = true"), PartKind::Gun, PartKind::RotateLeft) == Tally{{3, 0}, 0});
    CHECK(matchOn(duelLane("locations = [{ at = [0, 1], holder = \"yellow\" }]\n[rules]\ntime_limit = 9"),
                  PartKind::Gun, PartKind::RotateLeft) == Tally{{6, 0}, 0});
    CHECK_THROWS_WITH(matchOn(duelLane("[rules]\nsupply_limit = 1"), PartKind::Gun, PartKind::Gun),
                      containing("does not cover"));
}

TEST_CASE("A side fields only the robugs that its supply covers", "[matches]") {
    Playfield arena = duelLane("[rules]\nsupply_limit = 3");
    arena.robugs.push_back({.id = arena.nextId++, .at = {0, 1}, .type = RobugType::Red});
    const DesignPtr small = makeDesign({.parts = {{"go", {}}}});
    CHECK(Venue(arena).setUp({small, small}, 0).robugs.size() == 3);
    CHECK(Venue(arena).setUp({alwaysUsing(PartKind::Gun), small}, 0).robugs.size() == 2);
}

TEST_CASE("Seven wins to one, with the extra draw, is odds of five to one", "[matches]") {
    // 400 log10(5) is 279.6. The difference has the variance 1 / (9 x 5/6 x 1/6) = 0.8, and each half of it 0.2.
    const std::vector<Rating> ratings = ratingsOf({{{}, {{1, 7}, 0}}, {{{7, 1}, 0}, {}}});
    CHECK(ratings[0].entrant == 1);
    CHECK(ratings[0].rating == 1639.8);
    CHECK(ratings[1].rating == 1360.2);
    CHECK(ratings[0].uncertainty == 152.3);
}

TEST_CASE("Ratings stay finite and in order when nobody ever loses to a weaker robug", "[matches]") {
    CrossTable table(12, std::vector<Tally>(12));
    for (std::size_t a = 0; a < table.size(); ++a)
        for (std::size_t b = 0; b < a; ++b) table[a][b].wins[0] = table[b][a].wins[1] = 10'000;
    const std::vector<Rating> ratings = ratingsOf(table);
    for (std::size_t place = 0; place < ratings.size(); ++place) {
        CHECK(ratings[place].entrant == 11 - place);
        CHECK(std::abs(ratings[place].rating + ratings[11 - place].rating - 3000) < 0.01);
    }
}

TEST_CASE("Every pair meets on every seed from both sides", "[matches]") {
    const Schedule schedule(5, 3, 70);
    std::set<std::tuple<std::size_t, std::size_t, std::uint64_t>> met;
    for (std::size_t game = 0; game < schedule.games(); ++game) {
        const auto [players, seed] = schedule.fixture(game);
        REQUIRE((players[0] != players[1] && players[0] < 5 && players[1] < 5 && seed >= 70 && seed < 73));
        met.emplace(players[0], players[1], seed);
    }
    CHECK(met.size() == 5 * 4 * 3);
}

TEST_CASE("A tournament can be cancelled, and refuses what cannot be played", "[matches]") {
    const std::vector<DesignPtr> two{makeDesign({}), makeDesign({})};
    CHECK_THROWS_AS(Tournament(duelLane(), two, 1000, 0).playShard(0, 1, 2, [](double done) { return done < 0.01; }),
                    Cancelled);
    CHECK_THROWS_WITH(Tournament({}, two, 1, 0), containing("two teams"));
    CHECK_THROWS_WITH(Tournament(duelLane("tick = 9\n[rules]\ntime_limit = 9"), two, 1, 0), containing("time limit"));
    CHECK_THROWS_WITH(Tournament(duelLane(), two, kMaxGames, 0), containing("at most"));
}

}  // namespace robugs::test
