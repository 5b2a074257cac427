// Each chip of the library does what its `about` says.

#include <algorithm>

#include "core/circuit/signals.h"
#include "core/files/files.h"
#include "tests/examples/outing.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

/// A row of 0 and 1 for each pin, with a column for each tick.
using Waves = std::vector<std::string>;

/// The rows of `inputs` drive the input pins, and after those the random parts.
Waves driveChip(const std::string& file, const Waves& inputs) {
    const Netlist netlist(loadCircuit(sourcePath("examples/chips/" + file)));
    Waves outputs(netlist.outputPins.size());
    Memory memory;
    for (std::size_t tick = 0; tick < inputs.front().size(); ++tick) {
        const Signals signals = evaluate(netlist, memory, [&](int node) {
            const auto pin = std::ranges::find(netlist.inputPins, node) - netlist.inputPins.begin();
            return inputs.at(pin + std::max(netlist.nodes[node].randomBit, 0)).at(tick) == '1';
        });
        for (std::size_t pin = 0; pin < outputs.size(); ++pin)
            outputs[pin] += signals.values[netlist.outputPins[pin]] ? '1' : '0';
        memory = signals.nextMemory;
    }
    return outputs;
}

}  // namespace

TEST_CASE("chips/latch.rb", "[examples]") {
    CHECK(driveChip("latch.rb", {"0100001100", "0000100100"}) == Waves{"0111001000", "1000110111"});
}

TEST_CASE("chips/edge-detector.rb", "[examples]") {
    CHECK(driveChip("edge-detector.rb", {"01110010"}) == Waves{"01000010", "00001001"});
}

TEST_CASE("chips/counter.rb", "[examples]") {
    CHECK(driveChip("counter.rb", {"11011111011"}) ==
          Waves{"01001010110", "00111001110", "00000111110", "00000000010"});
}

TEST_CASE("chips/fearful.rb", "[examples]") {
    // Scare, left, right, forward and fire go in; left, right, forward and fire come out.
    CHECK(driveChip("fearful.rb", {"0101000", "1000010", "0111111", "0000001", "1111111"}) ==
          Waves{"1110010", "0000011", "0111101", "1000011"});
}

TEST_CASE("chips/confused.rb", "[examples]") {
    // Muddle, left, right and fire go in, and then the two coins.
    CHECK(driveChip("confused.rb", {"01111", "11100", "00010", "10110", "10111", "11010"}) ==
          Waves{"11010", "00100", "11100"});
}

TEST_CASE("chips/timer.rb", "[examples]") {
    CHECK(driveChip("timer.rb", {"010000010100000"}) == Waves{"011110011111100", "000001000000010"});
}

TEST_CASE("chips/multiplexer.rb", "[examples]") {
    CHECK(driveChip("multiplexer.rb", {"01010101", "00110011", "00001111"}) == Waves{"01010011"});
}

TEST_CASE("chips/one-in-eight.rb", "[examples]") {
    CHECK(driveChip("one-in-eight.rb", {"01010101", "00110011", "00001111"}) == Waves{"00000001"});
}

TEST_CASE("reverser.rb", "[examples]") {
    Outing outing("reverser.rb", {".....>#", "......."});
    CHECK(outing.run(4) == std::vector<Point>{{4, 0}, {3, 0}, {2, 0}, {1, 0}});
    outing.run(1);
    CHECK(outing.robug().at == Point{1, 1});

    Outing roaming("reverser.rb", openField(101, 101, {50, 50}));
    CHECK(std::ranges::any_of(roaming.run(45), [](Point at) { return at.y < 50; }));
}

}  // namespace robugs::test
