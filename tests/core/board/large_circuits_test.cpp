#include <bit>

#include "core/analysis/expression.h"
#include "core/board/board.h"
#include "core/board/frames.h"
#include "core/board/gate_edits.h"
#include "core/board/layout.h"
#include "core/circuit/design.h"
#include "core/circuit/signals.h"
#include "core/files/files.h"
#include "core/simplifier/simplify.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {

TEST_CASE("A wide gate with inverted inputs gives its truth table, and counts as the gates that it stands for",
          "[board]") {
    Dice dice(3);
    for (const PartKind kind :
         {PartKind::And, PartKind::Or, PartKind::Xor, PartKind::Nand, PartKind::Nor, PartKind::Xnor}) {
        for (int width = 3; width <= kMaxGateWidth; ++width) {
            Circuit circuit;
            Part gate{.kind = kind, .width = width, .inverted = static_cast<std::uint64_t>(dice.below(1 << width))};
            for (int pin = 0; pin < width; ++pin)
                circuit.parts[gate.inputs.emplace_back(1, static_cast<char>('a' + pin))] = {PartKind::Input};
            circuit.parts["wide"] = gate;
            REQUIRE(parseCircuit(fileText(circuit), "wide") == circuit);
            const Netlist netlist(circuit);
            CHECK(std::ssize(netlist.nodes) == 2 * width - 1 + std::popcount(gate.inverted));
            for (std::uint64_t inputs = 0; inputs < 1U << width; ++inputs) {
                const int on = std::popcount(inputs ^ gate.inverted);
                const std::map<PartKind, bool> wanted{{PartKind::And, on == width}, {PartKind::Or, on > 0},
                                                      {PartKind::Xor, on % 2 == 1}, {PartKind::Nand, on != width},
                                                      {PartKind::Nor, on == 0},     {PartKind::Xnor, on % 2 == 0}};
                const Signals signals = evaluate(
                    netlist, {}, [&](int node) { return (inputs >> (netlist.names[node][0] - 'a') & 1) != 0; });
                REQUIRE(signals.values[netlist.find("wide").value()] == wanted.at(kind));
            }
        }
    }
}

TEST_CASE("Merging gates keeps the species, and what is merged can be drawn, spelled and simplified", "[board]") {
    std::size_t merged = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Circuit before = Board(randomCircuit(dice, 30)).circuit();
        Circuit after = before;
        PartNames all;
        for (auto& [name, part] : after.parts) {
            part.label.clear();
            all.insert(name);
        }
        mergeGates(after, all);
        merged += before.parts.size() - after.parts.size();
        REQUIRE(Design(after).species() == Design(before).species());
        REQUIRE(parseCircuit(fileText(after), "merged") == after);
        for (const auto& [name, part] : after.parts)
            if (part.width != 0) CHECK_NOTHROW(parseExpression(expressionText(after, name), after));
        simplify(after);
        CHECK_FALSE(findFault(after));
    }
    CHECK(merged > 50);
}

TEST_CASE("Only a file with a new way of drawing is of version 2", "[board]") {
    const auto with = [](const std::string& gate, const std::string& more = {}) {
        return fileText(
            parseCircuit("robug = 1\n[parts]\na = { kind = 'on' }\ng = { " + gate + " }\n" + more, "drawn"));
    };
    CHECK(with("kind = 'and', in = ['a', '']").starts_with("robug = 1"));
    CHECK_THAT(with("kind = 'and', in = ['a', '', '']"),
               containing("robug = 2") && containing(R"(in = ["a", "", ""])"));
    CHECK_THAT(with("kind = 'gun', in = ['@!a']"), containing("robug = 2") && containing(R"(in = ["!@a"])"));
    CHECK(with("kind = 'on'", "[[notes]]\nat = [0, 0]\nsize = [9, 9]").starts_with("robug = 2"));
    CHECK_THROWS_WITH(with("kind = 'or', in = ['a','a','a','a','a','a','a','a','a']"),
                      containing("drawn:4: part \"g\" cannot have 9 inputs"));
    CHECK_THROWS_WITH(with("kind = 'output', in = ['!a']"), containing("cannot invert"));
}

TEST_CASE("Tidy keeps each frame's parts in it, frames apart, and every wire within a frame routed", "[board]") {
    Circuit circuit = loadCircuit(sourcePath("examples/robugs/really-smart.rb"));
    const auto contentsByTitle = [&circuit] {
        std::map<std::string, PartNames> contents;
        for (int number = 0; number < std::ssize(circuit.notes); ++number) {
            NoteNumbers frame{number};
            addContents(circuit, contents[circuit.notes[number].text], frame);
        }
        return contents;
    };
    const auto before = contentsByTitle();
    REQUIRE(before.size() > 5);
    moveWithContents(circuit, {}, {0}, {-500, 700});
    CHECK(contentsByTitle() == before);
    tidy(circuit);
    CHECK(contentsByTitle() == before);
    for (const Note& a : circuit.notes)
        for (const Note& b : circuit.notes)
            CHECK((&a == &b ||
                   overlap(noteArea(a), noteArea(b)).width() * overlap(noteArea(a), noteArea(b)).height() == 0));
    const Board board(circuit);
    for (const Wire& wire : board.wires()) CHECK(wire.path.empty() == wire.isLink);
}

}  // namespace robugs::test
