#include "lab/matches/match_words.h"

#include "core/matches/venue.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("A game's score shows what decided it") {
    const auto text = [](const GameResult& game, int own) { return scoreText(game, own).toStdString(); };
    CHECK(text({.winner = 0, .points = {7, 2}, .hitPoints = {1, 9}}, 1) == "2 : 7 points");
    CHECK(text({.winner = 0, .hitPoints = {1, 9}, .fame = {400'000, 20'000}}, 0) == "0.400 : 0.020 fame");
    CHECK(text({.winner = 1, .hitPoints = {9, 1}, .fame = {1000, 1200}}, 0) == "0.001000 : 0.001200 fame");
    CHECK(text({.winner = 1, .points = {7, 2}, .hitPoints = {0, 3}}, 1) == "3 : 0 hit points");
}

}  // namespace robugs::test
