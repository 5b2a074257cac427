// Each example robug does what its `about` says. A test case is named after its file; library_test.cpp sees to that.

#include <algorithm>
#include <set>

#include "tests/examples/trial.h"
#include "tests/support/catch.h"

namespace robugs::test {

namespace {

using Path = std::vector<Point>;

std::size_t distinctCells(const Path& path) {
    return std::set(path.begin(), path.end()).size();
}

void checkItForages(std::string_view example) {
    // Ahead first, then left, then right.
    CHECK(Trial(example, {".*..", "....", ".>.*", "....", ".*.."}).run(2) == Path{{2, 2}, {3, 2}});
    CHECK(Trial(example, {".*..", "....", ".>..", "....", ".*.."}).run(2) == Path{{1, 1}, {1, 0}});
    CHECK(Trial(example, {"....", "....", ".>..", "....", ".*.."}).run(2) == Path{{1, 3}, {1, 4}});
    CHECK(Trial(example, {">#", ".."}).run(1) == Path{{0, 1}});
}

}  // namespace

TEST_CASE("walker.rb", "[examples]") {
    CHECK(Trial("walker.rb", {">..#.", "....."}).run(4) == Path{{1, 0}, {2, 0}, {2, 0}, {2, 0}});
}

TEST_CASE("wall-dodger.rb", "[examples]") {
    CHECK(Trial("wall-dodger.rb", {">..#", "....", "..E."}).run(5) == Path{{1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}});
}

TEST_CASE("wanderer.rb", "[examples]") {
    CHECK(distinctCells(Trial("wanderer.rb", openField(8, 8, {0, 0})).run(2000)) == 64);

    Trial trial("wanderer.rb", openField(8, 8, {0, 0}));
    trial.world().setRules({.edges = Edges::Wrap});
    int lefts = 0;
    int rights = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        const Heading before = trial.robug().heading;
        trial.run(1);
        lefts += trial.robug().heading == turned(before, -1) ? 1 : 0;
        rights += trial.robug().heading == turned(before, 1) ? 1 : 0;
    }
    CHECK(std::abs(lefts - 250) < 50);
    CHECK(std::abs(rights - 250) < 50);
}

TEST_CASE("forager.rb", "[examples]") {
    checkItForages("forager.rb");
}

TEST_CASE("skunk.rb", "[examples]") {
    checkItForages("skunk.rb");
    Trial trial("skunk.rb", {"E...>......E", "............"});
    trial.run(3);
    CHECK_FALSE(trial.world().hasRobugAt({0, 0}));
    CHECK(trial.enemies() == 1);
}

TEST_CASE("wasp.rb", "[examples]") {
    checkItForages("wasp.rb");
    Trial trial("wasp.rb", {"E>...E.*", "........"});
    trial.run(6);
    CHECK(trial.food() == 0);
    CHECK(trial.world().hasRobugAt({0, 0}));
    CHECK(trial.enemies() == 1);
}

TEST_CASE("rabbit.rb", "[examples]") {
    checkItForages("rabbit.rb");
    CHECK(Trial("rabbit.rb", {"......", ".>...E"}).run(2) == Path{{2, 0}, {3, 0}});
    CHECK(Trial("rabbit.rb", {"......", "E.>..."}).run(2) == Path{{3, 0}, {4, 0}});
}

TEST_CASE("hunter.rb", "[examples]") {
    Trial trial("hunter.rb", {".*..", ".>..", "....", "....", "....", ".E.."});
    CHECK(trial.run(3) == Path{{1, 2}, {1, 3}, {1, 4}});
    CHECK(trial.enemies() == 0);
    CHECK(trial.food() == 1);
}

TEST_CASE("maze-follower.rb", "[examples]") {
    Trial trial("maze-follower.rb", {">****#*", "*#*###*", "*#*****", "*###*##", "***#***"});
    trial.run(44);  // twice along each of the 22 steps
    CHECK(trial.food() == 0);
    CHECK(trial.robug().at == Point{0, 0});
}

TEST_CASE("turret.rb", "[examples]") {
    Trial trial("turret.rb", {"E.E..", ".....", "E.>.E", ".....", "..E.."});
    CHECK(trial.run(5) == Path(5, {2, 2}));
    CHECK(trial.enemies() == 1);
    CHECK(trial.missiles().empty());
}

TEST_CASE("coward.rb", "[examples]") {
    for (const Heading away : {Heading::North, Heading::East, Heading::South, Heading::West}) {
        const Point middle{5, 5};
        const Point step = unitStep(away);
        Trial trial("coward.rb", openField(11, 11, middle));
        trial.world().setRules({.radarRange = 2});
        CHECK(trial.run(2) == Path(2, middle));
        trial.world().addRobug({.at = middle - step, .design = 1});
        CHECK(trial.run(3) == Path{middle + step, middle + step + step, middle + step + step});
    }
}

TEST_CASE("counter.rb", "[examples]") {
    const Path path = Trial("counter.rb", openField(12, 12, {2, 1})).run(64);
    CHECK(Path{path[6], path[14], path[22], path[30]} == Path{{9, 1}, {9, 9}, {1, 9}, {1, 1}});
    CHECK(distinctCells(path) == 32);
}

TEST_CASE("latch.rb", "[examples]") {
    Trial trial("latch.rb", {"#>...#", "......"});
    CHECK(trial.run(8) == Path{{2, 0}, {3, 0}, {4, 0}, {3, 0}, {2, 0}, {1, 0}, {2, 0}, {3, 0}});
    CHECK(trial.robug().heading == Heading::East);
}

TEST_CASE("tortoise.rb", "[examples]") {
    CHECK(Trial("tortoise.rb", {"...", ">.."}).run(6) == Path{{1, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 0}, {2, 0}});
}

TEST_CASE("lighthouse.rb", "[examples]") {
    Trial trial("lighthouse.rb", openField(21, 21, {10, 10}));
    CHECK(trial.run(4) == Path(4, {10, 10}));
    std::set<Heading> headings;
    for (const Missile& missile : trial.missiles()) headings.insert(missile.heading);
    CHECK(headings.size() == 4);
}

TEST_CASE("bouncer.rb", "[examples]") {
    Trial trial("bouncer.rb", openField(5, 3, {0, 0}));
    CHECK(trial.run(8) == Path{{1, 1}, {2, 2}, {3, 1}, {4, 0}, {3, 1}, {2, 2}, {1, 1}, {0, 0}});
    CHECK(trial.robug().heading == Heading::East);
}

TEST_CASE("mower.rb", "[examples]") {
    Trial trial("mower.rb", openField(7, 6, {0, 0}, '*'));
    trial.run(7 * 6 - 1);
    CHECK(trial.food() == 0);
    CHECK(distinctCells(trial.run(100)) == 42);
}

TEST_CASE("sentry.rb", "[examples]") {
    Trial trial("sentry.rb", openField(17, 2, {0, 0}));
    trial.world().setRules({.missileSpeed = 1});
    trial.run(3);
    CHECK(trial.missiles().empty());
    trial.world().addRobug({.at = {16, 0}, .design = 1});
    trial.run(10);
    CHECK(trial.missiles().size() == 3);
}

TEST_CASE("crab.rb", "[examples]") {
    CHECK(Trial("crab.rb", {">.", "..", ".."}).run(6) == Path{{0, 1}, {0, 2}, {0, 2}, {0, 1}, {0, 0}, {0, 0}});
    Trial trial("crab.rb", {".>..", "...*", "*..."});
    trial.run(7);
    CHECK(trial.food() == 0);
    CHECK(trial.robug().heading == Heading::East);
}

}  // namespace robugs::test
