// What must not change a world's future: saving, copying, watching, the order of its lists, turning and shifting it.

#include <algorithm>
#include <functional>

#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {

namespace {

Playfield plainOrLiving(std::uint64_t seed) {
    return seed % 2 == 0 ? randomPlayfield(seed) : asRandomLife(seed, randomPlayfield(seed));
}

Playfield futureOf(const Playfield& start, int ticks) {
    World world(start);
    for (int i = 0; i < ticks; ++i) world.step();
    return world.snapshot();
}

Playfield rearranged(Playfield field, Map map, int quarters, const std::function<Point(Point)>& place) {
    for (int y = 0; y < field.map.height(); ++y)
        for (int x = 0; x < field.map.width(); ++x) map.set(place({x, y}), field.map.at({x, y}));
    field.map = std::move(map);
    const Marks marks = std::exchange(field.marks, {});
    marks.forEachIn(marks.reach(), [&](Point p, Mark here) {
        for (const Mark layer : kMarkLayers)
            if (includes(here, layer)) field.marks.lay(place(p), layer, marks.ageOf(p, layer));
    });
    const auto carry = [&](auto& body) {
        body.at = place(body.at);
        body.heading = turned(body.heading, quarters);
    };
    std::ranges::for_each(field.robugs, carry);
    std::ranges::for_each(field.missiles, carry);
    return field;
}

Playfield turnedAQuarter(const Playfield& field) {
    const int height = field.map.height();
    return rearranged(field, Map(height, field.map.width()), 1, [&](Point p) { return Point{height - 1 - p.y, p.x}; });
}

Playfield shiftedBy(const Playfield& field, Point by) {
    const Map& map = field.map;
    return rearranged(field, map, 0,
                      [&](Point p) { return Point{(p.x + by.x) % map.width(), (p.y + by.y) % map.height()}; });
}

}  // namespace

TEST_CASE("Saving and reopening in mid-run changes nothing", "[world][invariance]") {
    for (std::uint64_t seed = 3000; seed < 3080; ++seed) {
        INFO("seed " << seed);
        const Playfield start = plainOrLiving(seed);
        Playfield field = start;
        for (int leg = 0; leg < 3; ++leg) field = futureOf(parsePlayfield(fileText(field), "saved.pf"), 7);
        const Playfield unbroken = futureOf(start, 21);
        REQUIRE(difference(unbroken, field) == "");
        REQUIRE(digest(unbroken) == digest(field));
        REQUIRE(fileText(unbroken) == fileText(field));
    }
}

TEST_CASE("A copy of a world goes its own way, and watching changes nothing", "[world][invariance]") {
    Playfield reused;
    for (std::uint64_t seed = 4000; seed < 4060; ++seed) {
        INFO("seed " << seed);
        const Playfield start = plainOrLiving(seed);
        World watched(start);
        World copy(randomPlayfield(seed + 1));
        for (int tick = 0; tick < 20; ++tick) {
            if (tick == 10) copy = watched;
            watched.recordEvents(tick % 3 == 0);
            watched.step();
            watched.snapshotInto(reused);
        }
        REQUIRE(difference(futureOf(start, 20), reused) == "");
        REQUIRE(difference(futureOf(start, 10), copy.snapshot()) == "");
        for (int tick = 0; tick < 10; ++tick) copy.step();
        REQUIRE(difference(reused, copy.snapshot()) == "");
    }
}

TEST_CASE("The order in which robugs and shooters are listed decides nothing", "[world][invariance]") {
    for (std::uint64_t seed = 5000; seed < 5060; ++seed) {
        INFO("seed " << seed);
        const Playfield start = plainOrLiving(seed);
        Playfield reordered = start;
        std::ranges::reverse(reordered.robugs);
        std::ranges::stable_sort(reordered.missiles, std::greater(), &Missile::shooter);
        REQUIRE(digest(start) == digest(reordered));
        REQUIRE(difference(futureOf(start, 20), futureOf(reordered, 20)) == "");
    }
}

TEST_CASE("A world turned a quarter has the turned future", "[world][invariance]") {
    for (std::uint64_t seed = 6000; seed < 6120; ++seed) {
        INFO("seed " << seed);
        Playfield start = plainOrLiving(seed);
        start.rules.foodGrowthThousandths = 0;
        start.arena.ground = {};
        REQUIRE(difference(turnedAQuarter(futureOf(start, 40)), futureOf(turnedAQuarter(start), 40)) == "");
    }
}

TEST_CASE("A wrapping world that is shifted has the shifted future", "[world][invariance]") {
    for (std::uint64_t seed = 7000; seed < 7120; ++seed) {
        INFO("seed " << seed);
        Playfield start = plainOrLiving(seed);
        start.rules.foodGrowthThousandths = 0;
        start.arena.ground = {};
        start.rules.edges = Edges::Wrap;
        Dice dice(seed);
        const Point by = randomCell(dice, start.map.bounds());
        REQUIRE(difference(shiftedBy(futureOf(start, 40), by), futureOf(shiftedBy(start, by), 40)) == "");
    }
}

}  // namespace robugs::test
