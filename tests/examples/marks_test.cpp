// The examples that use marks. docs/life.md gives their figures.

#include <map>
#include <set>

#include "core/base/chance.h"
#include "tests/examples/outing.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

using Picture = std::map<Point, Mark>;

Picture pictureOf(const World& world) {
    Picture picture;
    world.marks().forEachIn(world.bounds(), [&](Point cell, Mark marks) { picture[cell] = marks; });
    return picture;
}

/// A turmite as its inventors write it: for each state and colour, the new colour, quarters to the right and state.
using TurmiteTable = std::vector<std::vector<std::array<int, 3>>>;

void drawTurmite(Picture& picture, const TurmiteTable& table, Robug turmite, int steps, int shift) {
    for (int state = 0; steps > 0; --steps) {
        const auto [colour, quarters, next] = table[state][static_cast<int>(picture[turmite.at]) >> shift];
        picture[turmite.at] = static_cast<Mark>(colour << shift);
        turmite.heading = turned(turmite.heading, quarters);
        turmite.at = turmite.at + unitStep(turmite.heading);
        state = next;
    }
    std::erase_if(picture, [](const auto& entry) { return entry.second == Mark::None; });
}

/// Corridors one cell wide, with loops, and food in the middle.
Map braidedMaze(Rect bounds, std::uint64_t seed) {
    Map map(bounds.width(), bounds.height());
    for (int y = 0; y < bounds.bottom; ++y)
        for (int x = 0; x < bounds.right; ++x) map.set({x, y}, Cell::Wall);
    Dice dice(seed);
    std::vector<Point> rooms{{1, 1}};
    map.set({1, 1}, Cell::Empty);
    for (int tries = 0; tries < 50'000; ++tries) {
        const Point step = unitStep(turned(Heading::North, dice.below(4)));
        const Point door = rooms[dice.below(rooms.size())] + step;
        if (!map.contains(door + step) || (map.at(door + step) != Cell::Wall && dice.below(1000) > 2)) continue;
        if (map.at(door + step) == Cell::Wall) rooms.push_back(door + step);
        for (const Point cell : {door, door + step}) map.set(cell, Cell::Empty);
    }
    map.set({bounds.right / 2 | 1, bounds.bottom / 2 | 1}, Cell::Food);
    return map;
}

/// The share of ants that are about to step on a scent, over the share of the ground that has one.
double roadUse(World world) {
    runTo(world, 2000);
    double onRoad = 0;
    double scented = 0;
    const Rect all = world.bounds();
    for (int sample = 0; sample < 50; ++sample) {
        runTo(world, world.tick() + 20);
        for (const Robug& ant : world.snapshot().robugs)
            if (world.marks().at(ant.at) != Mark::None) onRoad += 1.0 / static_cast<double>(world.population());
        scented += static_cast<double>(pictureOf(world).size()) / all.width() / all.height();
    }
    UNSCOPED_INFO("on a scent " << onRoad / 50 << ", scented " << scented / 50);
    return onRoad / scented;
}

}  // namespace

TEST_CASE("langtons-ant.pf", "[examples]") {
    World world(examplePlayfield("langtons-ant.pf"));
    CHECK(world.designs().front().design->partCount() == 8);
    runTo(world, 11'000);
    CHECK(pictureOf(world).size() == 834);
    const Point before = world.snapshot().robugs.front().at;
    runTo(world, 11'104);
    const Point road = world.snapshot().robugs.front().at - before;
    CHECK((std::abs(road.x) == 2 && std::abs(road.y) == 2));
}

TEST_CASE("turmites.pf", "[examples]") {
    const std::map<std::string, TurmiteTable> tables{{"butterfly", {{{1, 3, 0}, {2, 3, 0}, {3, 1, 0}, {0, 1, 0}}}},
                                                     {"framer", {{{1, 3, 0}, {1, 1, 1}}, {{0, 1, 0}, {0, 3, 1}}}},
                                                     {"snail", {{{1, 3, 1}, {1, 3, 1}}, {{1, 1, 1}, {0, 0, 0}}}},
                                                     {"weaver", {{{1, 0, 1}, {1, 3, 0}}, {{1, 1, 1}, {0, 0, 0}}}}};
    const Playfield start = examplePlayfield("turmites.pf");
    Picture expected;
    for (const Robug& turmite : start.robugs) {
        const std::string& key = start.designs[turmite.design].key;
        drawTurmite(expected, tables.at(key), turmite, 8000, key == "weaver" ? 1 : 0);
    }
    World world(start);
    runTo(world, 8000);
    CHECK(expected.size() > 4000);
    CHECK((pictureOf(world) == expected));
}

TEST_CASE("labyrinth.pf", "[examples]") {
    const Playfield example = examplePlayfield("labyrinth.pf");
    for (std::uint64_t seed = 0; seed <= 5; ++seed) {
        INFO("maze " << seed);
        Playfield maze = example;
        if (seed != 0) maze.map = braidedMaze(maze.map.bounds(), seed);
        World world(maze);
        runTo(world, 1500);
        CHECK(world.totals().eaten == 1);
        std::set<Point> thread;
        for (const auto& [cell, marks] : pictureOf(world))
            if (marks == Mark::A) thread.insert(cell);
        for (std::vector<Point> open{{1, 1}}; !open.empty();) {
            const Point cell = open.back();
            open.pop_back();
            if (thread.erase(cell) == 0) continue;
            for (int side = 0; side < 4; ++side) open.push_back(cell + unitStep(turned(Heading::North, side)));
        }
        CHECK(thread.empty());
        CHECK(world.marks().at(world.snapshot().robugs.front().at) == Mark::A);
    }
    World byHand(example);
    byHand.replaceDesign(0, exampleDesign("maze-follower.rb"));
    runTo(byHand, 10'000);
    CHECK(byHand.totals().eaten == 0);
}

TEST_CASE("ant-trails.pf", "[examples]") {
    for (const std::uint64_t seed : kUntunedSeeds) {
        World world(examplePlayfield("ant-trails.pf", seed));
        const double withNoses = roadUse(world);
        Circuit noseless = world.designs().front().design->circuit();
        noseless.parts.at("led").inputs.clear();
        world.replaceDesign(0, makeDesign(noseless));
        const double without = roadUse(world);
        INFO("seed " << seed);
        CHECK(withNoses > 1.5 * without);
    }
}

}  // namespace robugs::test
