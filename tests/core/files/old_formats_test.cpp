// Files of every released format stay in tests/formats, and keep both their content and their behaviour.

#include <map>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/core/files/pen.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("A robug of format 1 keeps its content", "[files]") {
    const Circuit circuit = loadCircuit(sourcePath("tests/formats/v1/rich.rb"));
    CHECK(circuit.name == "Käfer \"Nº 1\"");
    CHECK(circuit.about == "Walks, turns at walls\nand shoots behind.");
    CHECK(circuit.parts.size() == 19);
    CHECK(circuit.parts.at("nose") == Part{PartKind::Bumper, Facing::Front, {}, Point{2, 4}, "Nase → Wand"});
    CHECK(circuit.parts.at("food") == Part{PartKind::FoodRadar, Facing::Left, {}, Point{-3, -7}});
    CHECK(circuit.parts.at("go") == Part{PartKind::On, Facing::Right});
    CHECK(circuit.parts.at("half_wired") == Part{PartKind::Nand, Facing::Front, {"", "coin"}});
    CHECK(circuit.parts.at("right") == Part{PartKind::RotateRight, Facing::Front, {"nose"}});
}

TEST_CASE("Chips and notes of format 1 keep their content", "[files]") {
    const auto path = sourcePath("tests/formats/v1/chips.rb");
    const Circuit circuit = loadCircuit(path);
    CHECK(circuit.notes == std::vector<Note>{{{0, -6}, "Turns late.\nNº 2"}});
    const Circuit& twice = *circuit.chips.at("twice");
    CHECK(twice.notes == std::vector<Note>{{{1, 2}, "Inside"}});
    CHECK(pinoutOf(twice).inputs == std::vector<std::string>{"unused", "a"});
    CHECK(pinTitle(twice, "a") == "data[0]");
    CHECK(fileText(circuit) == readFile(path));

    const Netlist netlist(circuit);
    CHECK(netlist.names == std::vector<std::string>{"nose", "turn", "pair/first/wait", "pair/second/wait"});
    CHECK(netlist.nodes[1].inputs[0] == 3);
    CHECK(netlist.nodes[2].inputs[0] == 0);
    CHECK(netlist.nodes[3].inputs[0] == 2);
    CHECK(netlist.find("pair.out") == 3);
    CHECK(netlist.find("pair/first.out") == 2);
    CHECK(netlist.find("pair/a") == 0);
    CHECK_FALSE(netlist.find("pair/unused"));
}

TEST_CASE("An arena in mid-game and an evolved world of format 1 keep their content and their future", "[files]") {
    for (const auto& [file, future] :
         std::map<std::string, std::uint64_t>{{"arena.pf", 0x2e18163350c3f154}, {"evolved.pf", 0x2cd47d24aa58ea42}}) {
        INFO(file);
        const auto path = sourcePath("tests/formats/v1") / file;
        const Playfield field = loadPlayfield(path);
        CHECK((fileText(field) == readFile(path)));
        World world(field);
        for (int tick = 0; tick < 100; ++tick) world.step();
        CHECK(digest(world.snapshot()) == future);
    }
}

TEST_CASE("A playfield of format 1 keeps its content and its future", "[files]") {
    const Playfield field = loadPlayfield(sourcePath("tests/formats/v1/rich.pf"));
    CHECK(field.name == "Pen № 1");
    CHECK(field.about == "Two lines\nof text.");
    CHECK(field.seed == kMaxSeed);
    CHECK(field.tick == 4'294'967'290);
    CHECK(field.nextId == 5'000'000'012);
    CHECK(field.rules == Rules{Edges::Wrap, Death::Converted, false, 3, 5, 7, true, 20, true, true, 40, 625});
    CHECK(field.map.bounds() == Rect{0, 0, 12, 6});
    CHECK(field.map.count(Cell::Food) == 6);
    REQUIRE(field.robugs.size() == 6);
    CHECK(field.missiles.size() == 2);

    const Robug* first = field.robugAt({1, 1});
    REQUIRE(first != nullptr);
    // The bits are clock, flip, late, q and q-bar.
    CHECK(*first == Robug{1, {1, 1}, Heading::East, RobugType::Social, false, first->design, 7, 0, Memory(0b01011)});
    CHECK(field.designOf(*first).circuit() == loadCircuit(sourcePath("tests/formats/v1/rich.rb")));

    const Playfield ending = loadPlayfield(sourcePath("tests/formats/v1/rich.end.pf"));
    World world(field);
    for (int tick = 0; tick < 60; ++tick) world.step();
    CHECK(difference(ending, world.snapshot()) == "");
}

TEST_CASE("A playfield of format 2 keeps its content and its future", "[files]") {
    const auto path = sourcePath("tests/formats/v2/life.pf");
    const Playfield field = loadPlayfield(path);
    CHECK((fileText(field) == readFile(path)));
    CHECK(field.marks.anyIn(field.map.bounds()));
    CHECK(field.arena.ground.hasSoil());
    World world(field);
    for (int tick = 0; tick < 100; ++tick) world.step();
    CHECK(digest(world.snapshot()) == 0xca5197ac8c25c874);
}

TEST_CASE("A file is of version 2 just if it uses something newer, and is read under either number", "[files]") {
    const Playfield pasture = std::get<Playfield>(parseContent(std::string(kPastureText), "pasture"));
    const Playfield misnumbered =
        std::get<Playfield>(parseContent(replaced(kPastureText, "playfield = 2", "playfield = 1"), "pasture"));
    CHECK(difference(pasture, misnumbered) == "");
    CHECK(pasture.marks.ageOf({1, 0}, Mark::B) == 3);
    CHECK(pasture.arena.ground.at({0, 1}).soil == Soil::Winter);
    CHECK(fileText(pasture.designs[0].design->circuit()).starts_with("robug = 2"));

    const Playfield pen =
        std::get<Playfield>(parseContent(replaced(kPenText, "playfield = 1", "playfield = 2"), "pen"));
    CHECK(fileText(pen).starts_with("playfield = 1"));
    std::array<Playfield, 5> newer{pen, pen, pen, pen, pen};
    newer[0].rules.markLife = 1;
    newer[1].marks = pasture.marks;
    newer[2].arena.ground = pasture.arena.ground;
    newer[3].robugs[0].energy = 1;
    newer[4].designs.push_back(pasture.designs[0]);
    for (const Playfield& field : newer) CHECK(fileText(field).starts_with("playfield = 2"));
}

}  // namespace robugs::test
