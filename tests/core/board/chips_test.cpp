#include "core/circuit/chips.h"

#include "core/board/board.h"
#include "core/board/chip_edits.h"
#include "core/board/layout.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

using Sources = std::vector<std::string>;

Circuit libraryChip(const std::string& name) {
    return loadCircuit(sourcePath("examples/chips/" + name + ".rb"));
}

std::string insertChip(Circuit& circuit, Circuit chip, Point at) {
    return addPart(circuit, {.kind = PartKind::Chip, .at = at, .chip = defineChip(circuit, std::move(chip))});
}

void packOrUnpack(Dice& dice, Circuit& circuit) {
    PartNames some;
    Sources chips;
    for (const auto& [name, part] : circuit.parts) {
        if (dice.percent(40) && info(part.kind).role != PartRole::Pin) some.insert(name);
        if (part.kind == PartKind::Chip) chips.push_back(name);
    }
    if (!chips.empty() && dice.percent(55))
        unpackChip(circuit, chips[dice.below(chips.size())]);
    else if (!some.empty())
        packChip(circuit, some);
    dropUnusedChips(circuit);
}

/// With several copies of one chip, so that many parts share their innermost name.
Circuit circuitWithNamesakes(Dice& dice) {
    Circuit circuit = randomCircuit(dice, dice.between(4, 16));
    layOut(circuit);
    Circuit chip = circuit;
    const std::string packed = packChip(chip, [&] {
        PartNames names{addPart(chip, {.kind = PartKind::Random})};
        for (const auto& entry : chip.parts)
            if (dice.percent(60)) names.insert(entry.first);
        return names;
    }());
    const Part instance = chip.parts.at(packed);
    for (int copy = 0; copy < 2; ++copy) addPart(chip, instance);
    // The parts from before packing come back too, beside their namesakes.
    pasteParts(chip, circuit, {});
    return chip;
}

/// Where the robugs are and what they have shot, tick by tick. Saved and reopened first, with their memory.
std::vector<std::tuple<Point, Heading, std::size_t>> tracksOf(const Playfield& playfield) {
    World world(parsePlayfield(fileText(playfield), "saved"));
    std::vector<std::tuple<Point, Heading, std::size_t>> future;
    for (int tick = 0; tick < 12; ++tick) {
        world.step();
        const Playfield now = world.snapshot();
        for (const Robug& robug : now.robugs) future.emplace_back(robug.at, robug.heading, now.missiles.size());
    }
    return future;
}

int overlappingBodies(const Board& board) {
    int count = 0;
    for (const BoardPart& first : board.parts()) {
        for (const BoardPart& second : board.parts()) {
            const Rect a = first.shape.body;
            const Rect b = second.shape.body;
            if (first.name < second.name && a.left < b.right && b.left < a.right && a.top < b.bottom &&
                b.top < a.bottom)
                ++count;
        }
    }
    return count;
}

/// Chips c0, c1 and so on, each with some parts that are the next, down to an empty one.
std::string nestedChipsText(int levels, const Sources& names) {
    std::string text = "robug = 1\n[parts]\ntop = { kind = 'chip', chip = 'c0' }\n";
    for (int level = 0; level < levels; ++level) {
        text += "[chips.c" + std::to_string(level) + ".parts]\n";
        for (const std::string& name : names)
            text += name + " = { kind = 'chip', chip = 'c" + std::to_string(level + 1) + "' }\n";
    }
    return text + "[chips.c" + std::to_string(levels) + "]\n";
}

}  // namespace

TEST_CASE("packing and unpacking at random keeps species, memory and future", "[chips]") {
    for (int seed = 0; seed < 80; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = circuitWithNamesakes(dice);
        Playfield field = randomPlayfield(seed, {.robugs = 6, .designs = 1});
        field.missiles.clear();
        field.designs = {{"only", makeDesign(circuit)}};
        for (Robug& robug : field.robugs) {
            robug.design = 0;
            robug.memory = randomMemory(dice, field.designOf(robug));
        }
        const auto future = tracksOf(field);
        for (int step = 0; step < 8; ++step) {
            packOrUnpack(dice, circuit);
            INFO("step " << step);
            const DesignPtr before = std::exchange(field.designs[0].design, makeDesign(circuit));
            const Design& after = *field.designs[0].design;
            REQUIRE(after.species() == before->species());
            for (Robug& robug : field.robugs) robug.memory = carryMemory(robug.memory, *before, after);
            REQUIRE(tracksOf(field) == future);
        }
        CHECK(parseCircuit(fileText(circuit), "saved") == circuit);
    }
}

TEST_CASE("chips are laid out and put down without overlaps, and their wires are routed", "[chips]") {
    for (int seed = 0; seed < 12; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = randomCircuit(dice, 14);
        layOut(circuit);
        for (int step = 0; step < 3; ++step) packOrUnpack(dice, circuit);
        insertChip(circuit, libraryChip("counter"), {4, 4});
        CHECK(overlappingBodies(Board(circuit)) == 0);
        tidy(circuit);
        const Board board(circuit);
        CHECK(overlappingBodies(board) == 0);
        for (const Wire& wire : board.wires()) {
            REQUIRE_FALSE(wire.path.empty());
            CHECK((wire.startsAtJunction || wire.path.front() == board.start(wire).at));
            CHECK(board.sourceName(board.output(wire)) == sourceOf(circuit, board.input(wire)));
        }
    }
}

TEST_CASE("a ring of wires through pins alone is false", "[chips]") {
    Circuit circuit = parseCircuit(R"(robug = 1
[parts]
ring = { kind = "chip", chip = "wire", in = ["ring.out"], at = [0, 0] }
gun = { kind = "gun", in = ["ring.out"], at = [12, 0] }
[chips.wire.parts]
in = { kind = "input" }
out = { kind = "output", in = ["in"] })",
                                   "ring");
    const Netlist netlist(circuit);
    CHECK(netlist.names == Sources{"gun"});
    CHECK(netlist.nodes[0].inputs[0] == Netlist::kNone);
    unpackChip(circuit, "ring");
    CHECK(circuit.parts.at("gun").inputs.empty());
}

TEST_CASE("bad chips are refused with their line and cause", "[chips]") {
    const auto refused = [](const std::string& text, const std::string& place, const std::string& cause) {
        CHECK_THROWS_WITH(parseCircuit(text, "bad.rb"), containing(place) && containing(cause));
    };
    const std::string start = "robug = 1\n[parts]\na = { kind = 'chip', chip = 'c' }\n";
    const std::string pins = "[chips.c.parts]\nout = { kind = 'output' }\n";
    refused(start, "bad.rb:3", "unknown chip");
    refused(start + pins + "me = { kind = 'chip', chip = 'c' }", "bad.rb:6", "contain itself");
    refused(start + "b = { kind = 'gun', in = ['a'] }\n" + pins, "bad.rb:4", "such as \"a.out\"");
    refused(start + "b = { kind = 'gun', in = ['a.oot'] }\n" + pins, "bad.rb:4", "did you mean \"out\"");
    refused(start + "b = { kind = 'not', in = ['b.out'] }\n" + pins, "bad.rb:4", "only the outputs of a chip");
    refused(start + "b = { kind = 'chip', chip = 'c', in = ['a.out'] }\n" + pins, "bad.rb:4", "too many inputs");
    refused(start + pins + "[chips.c.chips.d]", "bad.rb:6", "unknown key");
    refused(nestedChipsText(30, {"a", "b"}), "bad.rb:", "expands past the limit");
    refused(nestedChipsText(5000, {"a"}), "bad.rb:", "more than 32 deep");
    refused(nestedChipsText(6, {std::string(100, 'n')}), "bad.rb:", "path is longer");
    CHECK(Netlist(parseCircuit(nestedChipsText(kMaxChipDepth - 1, {"a"}), "deep")).nodes.empty());
}

TEST_CASE("wires stay with their pins when a chip's pins change", "[chips]") {
    Circuit circuit;
    const std::string latch = insertChip(circuit, libraryChip("latch"), {});
    const std::string nose = addPart(circuit, {.kind = PartKind::Bumper});
    const std::string gun = addPart(circuit, {.kind = PartKind::Gun});
    connectWire(circuit, nose, {latch, PinSide::Input, 0});
    connectWire(circuit, "latch.not_q", {latch, PinSide::Input, 1});
    connectWire(circuit, "latch.q", {gun});
    const std::string copy = *pasteParts(circuit, copyParts(circuit, {latch}), {}).begin();
    packChip(circuit, {copy});

    Circuit opened = openChip(circuit, "latch");
    layOut(opened);
    reorderPin(opened, addPart(opened, {.kind = PartKind::Input}), -2);
    removeParts(opened, {"q"});
    storeChip(circuit, "latch", opened);
    CHECK_FALSE(findFault(circuit));
    CHECK(circuit.parts.at(latch).inputs == Sources{"", nose, "latch.not_q"});
    CHECK(circuit.chips.at("chip")->parts.at(copy).inputs == Sources{"", "", copy + ".not_q"});
    CHECK(circuit.parts.at(gun).inputs.empty());
    CHECK(overlappingBodies(Board(circuit)) == 0);
}

TEST_CASE("equal definitions merge, and clashing keys are renamed", "[chips]") {
    Circuit circuit;
    insertChip(circuit, libraryChip("latch"), {});
    CHECK(insertChip(circuit, libraryChip("latch"), {}) == "latch2");
    CHECK(circuit.chips.size() == 1);

    Circuit impostor = libraryChip("timer");
    impostor.name = "Latch";
    Circuit other;
    packChip(other, {insertChip(other, impostor, {})});
    pasteParts(circuit, other, {});
    pasteParts(circuit, other, {});
    CHECK(circuit.chips.size() == 3);
    CHECK(chipAsCircuit(circuit, "latch") == libraryChip("latch"));
    CHECK(chipAsCircuit(circuit, "latch2") == impostor);
    CHECK(chipAsCircuit(circuit, "chip").parts.at("latch").chip == "latch2");

    removeParts(circuit, {"chip", "chip2"});
    dropUnusedChips(circuit);
    CHECK(circuit.chips.size() == 1);
}

}  // namespace robugs::test
