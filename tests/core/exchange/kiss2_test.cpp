#include "core/exchange/kiss2.h"

#include <fmt/format.h>

#include <sstream>

#include "core/base/chance.h"
#include "core/circuit/signals.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/core/exchange/outside.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

using KissRows = std::vector<std::array<std::string, 4>>;

KissRows rowsOfKiss(const std::string& text) {
    KissRows rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::array<std::string, 4> row;
        if (std::istringstream(line) >> row[0] >> row[1] >> row[2] >> row[3] && row[0][0] != '.') rows.push_back(row);
    }
    return rows;
}

/// Walks the table at random, and holds the chip to all that any row says.
void checkFollowsTable(const Circuit& chip, const KissRows& rows) {
    const Netlist netlist(chip);
    const std::string start = (*std::ranges::find_if(rows, [](const auto& row) { return row[1] != "*"; }))[1];
    Dice dice(1);
    Memory memory;
    std::string state = start;
    for (int tick = 0; tick < 2000; ++tick) {
        KissRows open = rows;
        std::erase_if(open, [&](const auto& row) { return row[1] != state && row[1] != "*"; });
        std::string inputs = open.at(dice.below(open.size()))[0];
        for (char& digit : inputs) digit = digit != '-' ? digit : dice.below(2) == 0 ? '0' : '1';
        const Signals signals = evaluate(netlist, memory, [&](int node) {
            return inputs[std::ranges::find(netlist.inputPins, node) - netlist.inputPins.begin()] == '1';
        });
        const auto fits = [](char pattern, char digit) { return pattern == '-' || pattern == digit; };
        std::string outputs;
        for (const int pin : netlist.outputPins) outputs += signals.values[pin] ? '1' : '0';
        for (const auto& row : open) {
            if (!std::ranges::equal(row[0], inputs, fits)) continue;
            REQUIRE(std::ranges::equal(row[3], outputs, fits));
            if (row[2] != "*") state = row[2];
        }
        memory = signals.nextMemory;
    }
}

void checkKissBothWays(const std::string& text) {
    Circuit chip = parseCircuit(fileText(parseKiss2(text, "in")), "saved");
    checkFollowsTable(chip, rowsOfKiss(text));
    checkFollowsTable(parseKiss2(kiss2Text(chip), "drawn"), rowsOfKiss(text));
    chip.states.clear();
    checkFollowsTable(parseKiss2(kiss2Text(chip), "found"), rowsOfKiss(text));
}

constexpr const char* kOverlappingKiss =
    "\n.i 2 \n.o 2\n.p 5\n.s 2\n11 * a --\n1- b * 1-\n-0 b a -1\n0- a b 00\n-1 a * -0\n";

}  // namespace

TEST_CASE("KISS2 rows that overlap all count, and the start is the first present state", "[exchange]") {
    checkKissBothWays(kOverlappingKiss);
    CHECK(parseKiss2(kOverlappingKiss, "in").states.at(0).name == "b");
    CHECK(parseKiss2(std::string(".r a\r\n# note\r\n") + kOverlappingKiss + ".e", "in").states.at(0).name == "a");
}

TEST_CASE("A KISS2 machine of 27 inputs, 56 outputs and 121 states has its pins in the order of the columns",
          "[exchange]") {
    Dice dice(5);
    std::string text = ".i 27\n.o 56\n";
    for (int state = 0; state < 121; ++state) {
        std::string inputs(27, '-');
        for (const char digit : {'0', '1'}) {
            inputs[state % 27] = digit;
            std::string outputs(56, '-');
            for (char& output : outputs) output = "0001-"[dice.below(5)];
            text += fmt::format("{} s{} s{} {}\n", inputs, state, digit == '0' ? (state + 1) % 121 : dice.below(121),
                                outputs);
        }
    }
    checkFollowsTable(parseKiss2(kiss2Text(parseKiss2(text, "large")), "again"), rowsOfKiss(text));
}

TEST_CASE("The public KISS2 machines follow their tables, in and out", "[exchange][public]") {
    if (!havePublicFiles()) return;
    for (const char* name : {"dk27", "lion", "opus", "s27"}) {
        INFO(name);
        checkKissBothWays(readFile(publicFile(fmt::format("lgsynth91_{}.kiss2", name))));
    }
}

TEST_CASE("A faulty KISS2 file is refused with its line and cause", "[exchange]") {
    for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
             {"", "bad: there is no row"},
             {"0 a a 1\n", "bad:1: .i must come before"},
             {".i 1\n.o 1\n00 a a 1\n", "bad:3: the inputs must be 1 of"},
             {".i 1\n.o 1\n0 a a 2\n", "bad:3: the outputs must be"},
             {".i 1\n.o 1\n0 a a\n", "bad:3: a row needs"},
             {".i 1\n.o 1\n.p 2\n0 a a 1\n", "bad:3: .p promises 2 rows, but there are 1"},
             {".i 1\n.o 1\n.s 1\n0 a b 1\n", "bad:3: .s promises 1 states"},
             {".i 1\n.o 1\n.r c\n0 a b 1\n", "bad:3: unknown state"},
             {".i 1\n.o 1\n0 a a 1\n- a b 1\n", "bad:4: this contradicts line 3"},
             {".i x\n", "bad:1: .i needs one whole number"},
             {".i 999999999999\n", "bad:1: a machine has 256 inputs"},
             {".i 1\n.o 1\n.q\n", "bad:3: unknown command"}})
        CHECK_THROWS_WITH(parseKiss2(text, "bad"), containing(said));
}

}  // namespace robugs::test
