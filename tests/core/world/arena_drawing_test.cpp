#include "core/base/chance.h"
#include "core/base/error.h"
#include "core/history/carried_robug.h"
#include "core/world/arena_edits.h"
#include "core/world/drawing.h"
#include "core/world/scatter.h"
#include "tests/support/catch.h"

namespace robugs {
namespace {

/// Red robugs 1 at (1, 1) and 2 at (2, 1), of one design, on the standard tank.
World tankYard(int width = 10, int height = 6) {
    Playfield yard{.nextId = 3, .map = Map(width, height), .designs = {{"idle", makeDesign({}), false, "tank"}}};
    yard.arena.chassis = standardChassis();
    yard.robugs = {{1, {1, 1}, Heading::East, RobugType::Red}, {2, {2, 1}, Heading::East, RobugType::Red}};
    return World(yard);
}

std::string chassisKeyAt(const World& world, Point p) {
    return world.designs()[world.robugAt(p).value_or(Robug{}).design].chassis;
}

}  // namespace

TEST_CASE("Terrain, zones and walls are layers that leave one another alone") {
    World world = tankYard();
    const std::vector<Rect> corner{{-5, -5, 3, 2}, {0, 0, 1, 1}};
    CHECK(drawBlocks(world, corner, Terrain::Forest) == 6);
    CHECK(drawBlocks(world, corner, Terrain::Forest) == 0);
    CHECK(drawBlocks(world, corner, Zone::Hill) == 6);
    CHECK(drawBlocks(world, corner, Cell::Wall) == 4);
    CHECK(world.arena().ground.at({1, 1}) == Plot{Terrain::Forest, Zone::Hill});
    CHECK(drawBlocks(world, corner, eraserFor(Terrain::Road)) == 6);
    CHECK(world.arena().ground.at({0, 0}) == Plot{Terrain::Open, Zone::Hill});
    drawBlocks(world, corner, eraserFor(Zone::RedTribute));
    CHECK(world.arena().ground.isBare());
    CHECK(world.cell({0, 0}) == Cell::Wall);
}

TEST_CASE("A fill of terrain stops at walls and other terrain, and passes under robugs, food and zones") {
    World world = tankYard();
    drawBlocks(world, strokeBlocks({5, 0}, {5, 5}, 1), Cell::Wall);
    world.setCell({0, 0}, Cell::Food);
    drawBlocks(world, std::vector<Rect>{{0, 4, 10, 5}}, Terrain::Road);
    drawBlocks(world, std::vector<Rect>{{3, 0, 4, 6}}, Zone::Hill);
    CHECK(floodFill(world, {1, 1}, Terrain::Grass) == 20);
    CHECK(floodFill(world, {1, 1}, Terrain::Grass) == 0);
    CHECK(floodFill(world, {4, 0}, Zone::BlueTribute) == 6);
    CHECK(floodFill(world, {0, 4}, Terrain::Open) == 5);
    CHECK(world.arena().ground.at({6, 4}).terrain == Terrain::Road);
}

TEST_CASE("Erasing a region takes its ground and locations") {
    World world = tankYard();
    floodFill(world, {0, 0}, Terrain::Grass);
    placeLocations(world, std::vector<Point>{{3, 3}, {8, 3}}, 2);
    CHECK(eraseRegion(world, {0, 0, 5, 6}) == 30);
    CHECK(world.arena().ground.at({4, 5}) == Plot());
    CHECK(world.arena().ground.at({5, 5}).terrain == Terrain::Grass);
    CHECK(world.arena().locations == std::vector<VictoryLocation>{{{8, 3}, 2}});
}

TEST_CASE("Each symmetry gives the images worked out on paper") {
    const Rect square{0, 0, 10, 10};
    using Cells = std::vector<Point>;
    CHECK(symmetricCells({1, 2}, Symmetry::None, square) == Cells{{1, 2}});
    CHECK(symmetricCells({1, 2}, Symmetry::LeftRight, square) == Cells{{1, 2}, {8, 2}});
    CHECK(symmetricCells({1, 2}, Symmetry::TopBottom, square) == Cells{{1, 2}, {1, 7}});
    CHECK(symmetricCells({1, 2}, Symmetry::HalfTurn, square) == Cells{{1, 2}, {8, 7}});
    CHECK(symmetricCells({1, 2}, Symmetry::EightFold, square) ==
          Cells{{1, 2}, {8, 2}, {1, 7}, {8, 7}, {2, 1}, {7, 1}, {2, 8}, {7, 8}});
    CHECK(symmetricCells({1, 2}, Symmetry::EightFold, {0, 0, 10, 6}) == Cells{{1, 2}, {8, 2}, {1, 3}, {8, 3}});
    CHECK(symmetricCells({4, 4}, Symmetry::EightFold, {0, 0, 9, 9}) == Cells{{4, 4}});
}

TEST_CASE("Whatever is drawn with a symmetry has it") {
    Dice dice(6);
    for (int round = 0; round < 60; ++round) {
        const auto symmetry = static_cast<Symmetry>(round % 6);
        const int width = dice.between(4, 13);
        World world = tankYard(width, round < 30 ? width : dice.between(4, 13));
        const std::vector<Rect> stroke = strokeBlocks({dice.between(-3, 15), dice.between(-3, 15)}, {0, 2}, 3);
        REQUIRE(drawBlocks(world, symmetricBlocks(stroke, symmetry, world.bounds()), Terrain::Bushes) > 0);
        const Ground& ground = world.arena().ground;
        int lopsided = 0;
        for (const Reflection& reflect : reflectionsOf(symmetry, world.bounds()))
            for (int y = 0; y < world.bounds().bottom; ++y)
                for (int x = 0; x < width; ++x) lopsided += ground.at({x, y}) != ground.at(reflect(Point{x, y}));
        CHECK(lopsided == 0);
    }
}

TEST_CASE("A location is revalued in place, and one too many changes nothing") {
    World world = tankYard(300, 4);
    const std::vector<Point> underRobug{{1, 1}};
    placeLocations(world, underRobug, 1);
    world.step();
    placeLocations(world, underRobug, 5);
    std::vector<Point> row(kMaxLocations);
    for (int x = 0; x < std::ssize(row); ++x) row[x] = {x, 3};
    CHECK_THROWS_AS(placeLocations(world, row, 1), Error);
    CHECK(world.arena().locations == std::vector<VictoryLocation>{{{1, 1}, 5, RobugType::Red}});
    removeLocations(world, underRobug);
    CHECK(world.arena().locations.empty());
}

TEST_CASE("Designs follow their chassis through a change of name, and lose it when it goes") {
    World world = tankYard();
    CHECK(addChassis(world, {.key = "tank"}) == "tank-2");
    CHECK_THROWS_AS(changeChassis(world, "tank", [](Chassis& chassis) { chassis.key = "infantry"; }), Error);
    CHECK(chassisKeyAt(world, {1, 1}) == "tank");
    changeChassis(world, "tank", [](Chassis& chassis) {
        chassis.key = "heavy";
        chassis.softDamageMin = 20;
        chassis.hardDamageMax = 2;
    });
    CHECK(chassisKeyAt(world, {1, 1}) == "heavy");
    CHECK(world.arena().chassis[2].softDamageMax == 20);
    CHECK(world.arena().chassis[2].hardDamageMin == 2);
    removeChassis(world, "heavy");
    CHECK(chassisKeyAt(world, {1, 1}).empty());
    CHECK(world.arena().chassis.size() == 4);
}

TEST_CASE("Giving robugs a chassis splits their design only if others keep it") {
    World world = tankYard();
    setChassisOfRobugs(world, std::vector<RobugId>{2, 1}, "artillery");
    CHECK(world.designs().size() == 1);
    setChassisOfRobugs(world, std::vector<RobugId>{2}, "infantry");
    CHECK(chassisKeyAt(world, {1, 1}) == "artillery");
    CHECK(chassisKeyAt(world, {2, 1}) == "infantry");
    CHECK_THROWS_AS(setChassisOfRobugs(world, std::vector<RobugId>{1}, "boat"), Error);
}

TEST_CASE("A chassis goes with a carried robug, and its clones are fresh") {
    World home = tankYard();
    CarriedRobug veteran = liftRobug(home, 1).value_or(CarriedRobug{});
    veteran.robug.id = 0;
    veteran.robug.kills = 2;
    veteran.robug.condition = {.damage = 4, .spent = 1};
    World away(Playfield{.map = Map(8, 8)});
    const RobugId id = dropRobug(away, veteran);
    dropMirrorImages(away, veteran, Symmetry::EightFold);
    CHECK(away.population() == 4);
    CHECK(away.robugAt({6, 1}).value_or(Robug{}).heading == Heading::West);
    scatterClones(away, std::vector{id}, 3, 1);

    const Playfield after = away.snapshot();
    REQUIRE(after.robugs.size() == 7);
    CHECK(after.arena.chassis == std::vector{standardChassis()[2]});
    for (const Robug& robug : after.robugs) {
        CHECK(after.designs[robug.design].chassis == "tank");
        CHECK(robug.kills == (robug.id == id ? 2 : 0));
        CHECK(robug.condition == (robug.id == id ? veteran.robug.condition : Condition()));
    }
}

}  // namespace robugs
