#include "core/breeding/breeder.h"
#include "core/files/files.h"
#include "core/matches/ratings.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

// Each starts with its side to the other, and a gun that points away.
Playfield sidewaysDuel() {
    return parsePlayfield(R"(playfield = 1
map = ".......\n.......\n......."
robugs = "1 1 north any red\n5 1 south any blue"
[designs.any.parts]
go = { kind = "on" }
gun = { kind = "gun", in = ["go"] }
)",
                          "duel.pf");
}

BreedSettings breedingForWins(std::uint64_t evaluations) {
    return {.design = "any", .goal = Goal::Wins, .ticks = 20, .evaluations = evaluations, .seeds = 2};
}

Breeder spentInFull(Breeder breeder, int threads) {
    while (!breeder.isDone()) breeder.step(threads);
    return breeder;
}

}  // namespace

TEST_CASE("A champion bred for wins takes the match that it was scored by", "[breeding][matches]") {
    BreedSettings settings = breedingForWins(200);
    settings.against = {sidewaysDuel().designs[0].design};
    const Breeder breeder = spentInFull({sidewaysDuel(), settings}, 2);
    CHECK(breeder.status().start == 0.5);
    CHECK(breeder.status().best == 1);
    CHECK(breeder.status().hallOfFame.empty());

    const Tournament match(sidewaysDuel(),
                           {makeDesign(finishedChampion(settings, breeder.status())), settings.against[0]}, 2, 0);
    CHECK(crossTable(match.schedule(), match.playShard(), false)[0][1] == Tally{{4, 0}, 0});

    settings.against.push_back(settings.against.front());
    CHECK_THROWS_WITH(Breeder(sidewaysDuel(), settings).resume(breeder.checkpoint(), "c"), containing("or opponents"));

    settings.goal = Goal::Eaten;
    CHECK_THROWS_WITH(Breeder(sidewaysDuel(), settings), containing("only for the goal wins"));
}

TEST_CASE("Self-play fills a hall of fame, which a checkpoint keeps", "[breeding][matches]") {
    const Breeder unbroken = spentInFull({sidewaysDuel(), breedingForWins(500)}, 1);
    const Breeder halfway = spentInFull({sidewaysDuel(), breedingForWins(250)}, 2);
    REQUIRE_FALSE(halfway.status().hallOfFame.empty());
    Breeder resumed(sidewaysDuel(), breedingForWins(500));
    resumed.resume(halfway.checkpoint(), "halfway");
    resumed = spentInFull(std::move(resumed), 2);
    CHECK(resumed.checkpoint() == unbroken.checkpoint());
}

}  // namespace robugs::test
