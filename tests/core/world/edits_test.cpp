#include "core/world/edits.h"

#include "core/base/error.h"
#include "core/history/carried_robug.h"
#include "core/world/drawing.h"
#include "core/world/regions.h"
#include "core/world/scatter.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

/// A robug that always fires, and remembers one bit, with so many loose parts besides.
DesignPtr editedGunner(int looseParts, const std::string& name = "gunner") {
    Circuit circuit{.name = name};
    circuit.parts["on"] = {};
    circuit.parts["gun"] = {.kind = PartKind::Gun, .inputs = {"on"}};
    circuit.parts["held"] = {.kind = PartKind::Delay, .inputs = {"on"}};
    for (int i = 0; i < looseParts; ++i) circuit.parts["loose" + std::to_string(i)] = {};
    return makeDesign(circuit);
}

World blankWorld(int width, int height) {
    return World(Playfield{.map = Map(width, height)});
}

RobugId dropGunner(World& world, Point at) {
    return dropRobug(world, {{.at = at, .heading = Heading::East}, editedGunner(0)});
}

}  // namespace

TEST_CASE("A line steps by sides from end to end") {
    Dice dice(1);
    for (int i = 0; i < 200; ++i) {
        const Point from{dice.between(-9, 9), dice.between(-9, 9)};
        const Point to{dice.between(-9, 9), dice.between(-9, 9)};
        const std::vector<Point> cells = lineCells(from, to);
        REQUIRE(std::ssize(cells) == std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
        CHECK((cells.front() == from && cells.back() == to));
        for (std::size_t k = 1; k < cells.size(); ++k) {
            REQUIRE(std::abs(cells[k].x - cells[k - 1].x) + std::abs(cells[k].y - cells[k - 1].y) == 1);
        }
    }
}

TEST_CASE("Drawing is clipped, and a fill stays inside an outline and flows past robugs") {
    World world = blankWorld(20, 10);
    CHECK(drawBlocks(world, strokeBlocks({-5, 9}, {30, 9}, 1), Cell::Food) == 20);
    const std::vector<Rect> outline{{2, 2, 12, 3}, {2, 4, 12, 5}, {2, 2, 3, 5}, {11, 2, 12, 5}};
    CHECK(drawBlocks(world, outline, Cell::Wall) == 22);
    dropGunner(world, {6, 3});
    CHECK(floodFill(world, {3, 3}, Cell::Food) == 7);
    CHECK(world.cell({0, 0}) == Cell::Empty);
    CHECK(floodFill(world, {-1, 0}, Cell::Food) == 0);
    CHECK(floodFill(world, {2, 2}, Cell::Empty) == 22);
    CHECK(drawBlocks(world, std::vector<Rect>{{-3, -3, 2, 2}}, Cell::Wall) == 4);
    CHECK(eraseRegion(world, {-9, -9, 99, 99}) == 20 + 7 + 4 + 1);
    CHECK(countFreeCells(world) == 200);
}

TEST_CASE("Scattering meets its count at any density, and follows its seed") {
    const int percent = GENERATE(0, 1, 50, 100);
    World world = blankWorld(100, 50);
    drawBlocks(world, std::vector<Rect>{{0, 0, 100, 10}}, Cell::Wall);
    World twin = world;
    const std::size_t count = countForDensity(world, percent);
    CHECK(count == 40U * percent);
    CHECK(scatterCells(world, Cell::Food, count, 7) == count);
    CHECK(world.snapshot().map.count(Cell::Food) == count);
    scatterCells(twin, Cell::Food, count, 7);
    CHECK(twin.snapshot().map == world.snapshot().map);
    CHECK(scatterCells(world, Cell::Wall, 9999, 7) == 4000 - count);
    CHECK_THROWS_AS(countForDensity(world, 101), Error);
}

TEST_CASE("Clones come in equal shares, and robugs can be scattered on a full map") {
    World world = blankWorld(10, 10);
    const std::vector<RobugId> models{dropGunner(world, {0, 0}), dropGunner(world, {1, 0})};
    setType(world, {models.data(), 1}, RobugType::Red);
    const std::vector<RobugId> clones = scatterClones(world, models, 500, 3);
    CHECK(clones.size() == 98);
    CHECK(std::ranges::count(world.snapshot().robugs, RobugType::Red, &Robug::type) == 50);
    const std::vector<Point> before = world.locate(clones);
    CHECK(scatterRobugs(world, clones, 4) == 98);
    CHECK(world.locate(clones).size() == 98);
    CHECK(world.locate(clones) != before);
}

TEST_CASE("Robugs are changed by id, and dead ones are passed over") {
    World world = blankWorld(10, 10);
    const std::vector<RobugId> ids{99, dropGunner(world, {1, 1})};
    dropGunner(world, {2, 2});
    CHECK(dropGunner(world, {2, 2}) == 0);
    CHECK(setProtected(world, ids, true) == 1);
    CHECK(setProtected(world, ids, true) == 0);
    CarriedRobug carried = liftRobug(world, ids[1]).value_or(CarriedRobug());
    const auto dropAt = [&](Point at) {
        carried.robug.at = at;
        carried.robug.heading = Heading::West;
        return dropRobug(world, carried);
    };
    CHECK(dropAt({2, 2}) == 0);
    CHECK(dropAt({10, 2}) == 0);
    CHECK(dropAt({5, 5}) == ids[1]);
    CHECK(turnRobugs(world, ids, 1) == 1);
    CHECK(world.robugAt({5, 5}) == Robug{ids[1], {5, 5}, Heading::North, RobugType::Social, true});
    CHECK(killRobugs(world, ids) == 1);
    CHECK(world.population() == 1);
}

TEST_CASE("Live edits keep ids, memory and keys, and leave no pile of designs") {
    const bool wholeSpecies = GENERATE(false, true);
    World world = blankWorld(40, 10);
    const RobugId id = dropGunner(world, {0, 0});
    dropGunner(world, {0, 5});
    world.addDesign(editedGunner(99, "extinct"));
    for (int edit = 1; edit <= 30; ++edit) {
        world.step();
        REQUIRE((wholeSpecies ? setSpeciesCircuit(world, std::array{std::string("gunner")}, editedGunner(edit))
                              : setCircuit(world, id, editedGunner(edit))));
    }
    const Playfield end = world.snapshot();
    CHECK(end.designOf(*end.findRobug(id)).species() == editedGunner(30)->species());
    CHECK(end.findRobug(id)->memory.test(0));
    CHECK(end.designOf(*end.robugAt({0, 5})).species() == editedGunner(wholeSpecies ? 30 : 0)->species());
    CHECK(end.designs[end.findRobug(id)->design].key == (wholeSpecies ? "gunner" : "gunner-2"));
    CHECK(findDesign(end.designs, "extinct"));
    CHECK(end.designs.size() <= 3 + 8);  // missiles fly for eight ticks
    CHECK_FALSE(setCircuit(world, 99, editedGunner(0)));
}

TEST_CASE("A live edit keeps extinct designs whose keys are like its own") {
    const std::string extinct = GENERATE("team2", "team", "team1-2");
    World world(
        Playfield{.map = Map(9, 9), .designs = {{"team1", editedGunner(0, "")}, {extinct, editedGunner(5, "")}}});
    const RobugId id = world.addRobug({.at = {1, 1}});
    CHECK(setCircuit(world, id, editedGunner(1, "")));
    CHECK(findDesign(world.designs(), extinct));
    CHECK(setSpeciesCircuit(world, std::array{std::string("team1")}, editedGunner(2, "")));
    CHECK(findDesign(world.designs(), extinct));
}

TEST_CASE("Growing and shrinking back changes nothing, and a loss is foretold") {
    const Playfield start = test::randomPlayfield(5, {});
    const auto anchor = static_cast<Anchor>(GENERATE(range(0, 9)));
    CHECK(digest(resized(resized(start, 71, 33, anchor), 16, 12, anchor)) == digest(start));
    CHECK(World(resized(start, 5, 4, anchor)).population() ==
          start.robugs.size() - robugsLostByResize(start, 5, 4, anchor));
    CHECK(resizedBounds(start.map, 6, 4, Anchor::Bottom) == Rect{5, 8, 11, 12});
    CHECK_THROWS_AS(resized(start, 1, 4, anchor), Error);
}

TEST_CASE("A piece is stamped as it was extracted") {
    const Playfield start = test::randomPlayfield(6, {});
    World world = blankWorld(16, 12);
    CHECK(stamp(world, extractRegion(start, {-4, -4, 99, 99}), {0, 0}).size() == start.robugs.size());
    const Playfield copy = world.snapshot();
    CHECK(copy.map == start.map);
    for (const Robug& robug : start.robugs) {
        CHECK(copy.designOf(*copy.robugAt(robug.at)).circuit() == start.designOf(robug).circuit());
    }
    const Playfield one = extractRobugs(start, {&start.robugs[0].id, 1});
    CHECK(World(one).hasRobugAt({0, 0}));
    CHECK(one.designs.size() == 1);
    CHECK(stamp(world, one, start.robugs[0].at).empty());
    CHECK(extractRobugs(start, {}).robugs.empty());
}

}  // namespace robugs
