// Each example robug does what its `about` says. A test case is named after its file; library_test.cpp sees to that.

#include <algorithm>
#include <set>

#include "tests/examples/outing.h"
#include "tests/support/catch.h"

namespace robugs::test {

namespace {

using Route = std::vector<Point>;

std::size_t distinctCells(const Route& path) {
    return std::set(path.begin(), path.end()).size();
}

void checkItForages(std::string_view example) {
    // Ahead first, then left, then right.
    CHECK(Outing(example, {".*..", "....", ".>.*", "....", ".*.."}).run(2) == Route{{2, 2}, {3, 2}});
    CHECK(Outing(example, {".*..", "....", ".>..", "....", ".*.."}).run(2) == Route{{1, 1}, {1, 0}});
    CHECK(Outing(example, {"....", "....", ".>..", "....", ".*.."}).run(2) == Route{{1, 3}, {1, 4}});
    CHECK(Outing(example, {">#", ".."}).run(1) == Route{{0, 1}});
}

}  // namespace

TEST_CASE("walker.rb", "[examples]") {
    CHECK(Outing("walker.rb", {">..#.", "....."}).run(4) == Route{{1, 0}, {2, 0}, {2, 0}, {2, 0}});
}

TEST_CASE("wall-dodger.rb", "[examples]") {
    CHECK(Outing("wall-dodger.rb", {">..#", "....", "..E."}).run(5) == Route{{1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}});
}

TEST_CASE("wanderer.rb", "[examples]") {
    CHECK(distinctCells(Outing("wanderer.rb", openField(8, 8, {0, 0})).run(2000)) == 64);

    Outing outing("wanderer.rb", openField(8, 8, {0, 0}));
    outing.world().setRules({.edges = Edges::Wrap});
    int lefts = 0;
    int rights = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        const Heading before = outing.robug().heading;
        outing.run(1);
        lefts += outing.robug().heading == turned(before, -1) ? 1 : 0;
        rights += outing.robug().heading == turned(before, 1) ? 1 : 0;
    }
    CHECK(std::abs(lefts - 250) < 50);
    CHECK(std::abs(rights - 250) < 50);
}

TEST_CASE("forager.rb", "[examples]") {
    checkItForages("forager.rb");
}

TEST_CASE("skunk.rb", "[examples]") {
    checkItForages("skunk.rb");
    Outing outing("skunk.rb", {"E...>......E", "............"});
    outing.run(3);
    CHECK_FALSE(outing.world().hasRobugAt({0, 0}));
    CHECK(outing.enemies() == 1);
}

TEST_CASE("wasp.rb", "[examples]") {
    checkItForages("wasp.rb");
    Outing outing("wasp.rb", {"E>...E.*", "........"});
    outing.run(6);
    CHECK(outing.food() == 0);
    CHECK(outing.world().hasRobugAt({0, 0}));
    CHECK(outing.enemies() == 1);
}

TEST_CASE("scout.rb", "[examples]") {
    Outing meal("scout.rb", {"..........", ">.......*.", ".........."});
    meal.run(8);
    CHECK(meal.food() == 0);
    Outing fight("scout.rb", {"...........", "....>.....E", "..........."});
    fight.run(6);
    CHECK(fight.enemies() == 0);
}

TEST_CASE("rabbit.rb", "[examples]") {
    checkItForages("rabbit.rb");
    CHECK(Outing("rabbit.rb", {"......", ".>...E"}).run(2) == Route{{2, 0}, {3, 0}});
    CHECK(Outing("rabbit.rb", {"......", "E.>..."}).run(2) == Route{{3, 0}, {4, 0}});
}

TEST_CASE("hunter.rb", "[examples]") {
    Outing outing("hunter.rb", {".*..", ".>..", "....", "....", "....", ".E.."});
    CHECK(outing.run(3) == Route{{1, 2}, {1, 3}, {1, 4}});
    CHECK(outing.enemies() == 0);
    CHECK(outing.food() == 1);
}

TEST_CASE("maze-follower.rb", "[examples]") {
    Outing outing("maze-follower.rb", {">****#*", "*#*###*", "*#*****", "*###*##", "***#***"});
    outing.run(44);  // twice along each of the 22 steps
    CHECK(outing.food() == 0);
    CHECK(outing.robug().at == Point{0, 0});
}

TEST_CASE("turret.rb", "[examples]") {
    Outing outing("turret.rb", {"E.E..", ".....", "E.>.E", ".....", "..E.."});
    CHECK(outing.run(5) == Route(5, {2, 2}));
    CHECK(outing.enemies() == 1);
    CHECK(outing.missiles().empty());
}

TEST_CASE("coward.rb", "[examples]") {
    for (const Heading away : {Heading::North, Heading::East, Heading::South, Heading::West}) {
        const Point middle{5, 5};
        const Point step = unitStep(away);
        Outing outing("coward.rb", openField(11, 11, middle));
        outing.world().setRules({.radarRange = 2});
        CHECK(outing.run(2) == Route(2, middle));
        outing.world().addRobug({.at = middle - step, .design = 1});
        CHECK(outing.run(3) == Route{middle + step, middle + step + step, middle + step + step});
    }
}

TEST_CASE("counter.rb", "[examples]") {
    const Route path = Outing("counter.rb", openField(12, 12, {2, 1})).run(64);
    CHECK(Route{path[6], path[14], path[22], path[30]} == Route{{9, 1}, {9, 9}, {1, 9}, {1, 1}});
    CHECK(distinctCells(path) == 32);
}

TEST_CASE("latch.rb", "[examples]") {
    Outing outing("latch.rb", {"#>...#", "......"});
    CHECK(outing.run(8) == Route{{2, 0}, {3, 0}, {4, 0}, {3, 0}, {2, 0}, {1, 0}, {2, 0}, {3, 0}});
    CHECK(outing.robug().heading == Heading::East);
}

TEST_CASE("tortoise.rb", "[examples]") {
    CHECK(Outing("tortoise.rb", {"...", ">.."}).run(6) == Route{{1, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 0}, {2, 0}});
}

TEST_CASE("lighthouse.rb", "[examples]") {
    Outing outing("lighthouse.rb", openField(21, 21, {10, 10}));
    CHECK(outing.run(4) == Route(4, {10, 10}));
    std::set<Heading> headings;
    for (const Missile& missile : outing.missiles()) headings.insert(missile.heading);
    CHECK(headings.size() == 4);
}

TEST_CASE("bouncer.rb", "[examples]") {
    Outing outing("bouncer.rb", openField(5, 3, {0, 0}));
    CHECK(outing.run(8) == Route{{1, 1}, {2, 2}, {3, 1}, {4, 0}, {3, 1}, {2, 2}, {1, 1}, {0, 0}});
    CHECK(outing.robug().heading == Heading::East);
}

TEST_CASE("mower.rb", "[examples]") {
    Outing outing("mower.rb", openField(7, 6, {0, 0}, '*'));
    outing.run(7 * 6 - 1);
    CHECK(outing.food() == 0);
    CHECK(distinctCells(outing.run(100)) == 42);
}

TEST_CASE("sentry.rb", "[examples]") {
    Outing outing("sentry.rb", openField(17, 2, {0, 0}));
    outing.world().setRules({.missileSpeed = 1});
    outing.run(3);
    CHECK(outing.missiles().empty());
    outing.world().addRobug({.at = {16, 0}, .design = 1});
    outing.run(10);
    CHECK(outing.missiles().size() == 3);
}

TEST_CASE("crab.rb", "[examples]") {
    CHECK(Outing("crab.rb", {">.", "..", ".."}).run(6) == Route{{0, 1}, {0, 2}, {0, 2}, {0, 1}, {0, 0}, {0, 0}});
    Outing outing("crab.rb", {".>..", "...*", "*..."});
    outing.run(7);
    CHECK(outing.food() == 0);
    CHECK(outing.robug().heading == Heading::East);
}

}  // namespace robugs::test
