// Flip-flops that are built from gates must work in a row, whatever their gates are called.

#include <fmt/format.h>

#include <map>

#include "core/base/chance.h"
#include "core/circuit/signals.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/core/exchange/outside.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/plain_model.h"

namespace robugs::test {
namespace {

enum class Row : std::uint8_t { ShiftRegister, JohnsonCounter, RippleCounter, SynchronousCounter };

struct Build {
    Row row;
    PartKind gate;  ///< NAND, or NOR for the circuit that is the same with true and false exchanged
    bool isMasterSlave;
    bool usesChips;
    std::uint64_t naming;
};

constexpr int kStages = 4;
constexpr int kTicks = 40;

std::vector<Build> everyBuild(std::uint64_t namings) {
    std::vector<Build> builds;
    for (const Row row : {Row::ShiftRegister, Row::JohnsonCounter, Row::RippleCounter, Row::SynchronousCounter})
        for (const PartKind gate : {PartKind::Nand, PartKind::Nor})
            for (int variant = 0; variant < 4; ++variant)
                for (std::uint64_t i = 0; i < namings; ++i)
                    builds.push_back({row, gate, variant % 2 == 1, variant / 2 == 1, builds.size()});
    return builds;
}

// From the wires `d` and `c`. Returns the wire of its output.
std::string addFlipFlop(Circuit& circuit, const Build& build, Dice& dice, const std::string& d, const std::string& c) {
    std::map<std::string, std::string> names{{"d", d}, {"c", c}};
    const auto wire = [&](const std::string& role) {
        return names.try_emplace(role, fmt::format("g{}", dice.next())).first->second;
    };
    const auto add = [&](const std::string& role, const std::string& a, const std::string& b) {
        circuit.parts[wire(role)] = {.kind = build.gate, .inputs = {wire(a), wire(b)}};
    };
    if (build.isMasterSlave) {
        add("k", "c", "c");
        add("s1", "d", "k");
        add("r1", "s1", "k");
        add("m", "s1", "mn");
        add("mn", "r1", "m");
        add("s", "m", "c");
        add("r", "s", "c");
    } else {
        add("top", "bottom", "s");
        add("s", "top", "c");
        add("r", "both", "bottom");
        add("bottom", "r", "d");
        circuit.parts[wire("both")] = {.kind = build.gate == PartKind::Nand ? PartKind::And : PartKind::Or,
                                       .inputs = {wire("s"), c}};
    }
    add("q", "s", "qn");
    add("qn", "r", "q");
    return wire("q");
}

// The outputs are q0, q1 and so on. The pins `clock` and `data` drive it.
Circuit circuitOf(const Build& build) {
    Dice dice(build.naming);
    Circuit circuit;
    circuit.parts["clock"] = circuit.parts["data"] = {.kind = PartKind::Input};
    circuit.parts["carry0"] = {.kind = PartKind::On};
    if (build.usesChips) {
        Circuit chip;
        chip.parts["c"] = chip.parts["d"] = {.kind = PartKind::Input};
        const std::string q = addFlipFlop(chip, build, dice, "d", "c");
        chip.parts["q"] = {.kind = PartKind::Output, .inputs = {q}};
        circuit.chips["flop"] = std::make_shared<const Circuit>(std::move(chip));
    }
    const bool shifts = build.row <= Row::JohnsonCounter;
    std::string previous = build.row == Row::ShiftRegister ? "data" : shifts ? "back" : "clock";
    for (int stage = 0; stage < kStages; ++stage) {
        const std::string next = fmt::format("next{}", stage);
        const std::string carry = fmt::format("carry{}", build.row == Row::SynchronousCounter ? stage : 0);
        const std::string d = shifts ? previous : next;
        const std::string c = build.row == Row::RippleCounter ? previous : "clock";
        if (build.usesChips) {
            const std::string name = fmt::format("f{}", dice.next());
            circuit.parts[name] = {.kind = PartKind::Chip, .inputs = {c, d}, .chip = "flop"};
            previous = name + ".q";
        } else {
            previous = addFlipFlop(circuit, build, dice, d, c);
        }
        circuit.parts[next] = {.kind = PartKind::Xor, .inputs = {previous, carry}};
        circuit.parts[fmt::format("carry{}", stage + 1)] = {.kind = PartKind::And, .inputs = {previous, carry}};
        circuit.parts[fmt::format("q{}", stage)] = {.kind = PartKind::Output, .inputs = {previous}};
    }
    circuit.parts["back"] = {.kind = PartKind::Nand, .inputs = {previous, previous}};
    return circuit;
}

// The clock rests in even ticks, which is when the data changes.
bool pinAt(const Build& build, std::string_view pin, int tick) {
    return pin == "clock" ? (tick % 2 == 1) == (build.gate == PartKind::Nand)
                          : (hashed(build.naming, tick / 2) & 1) != 0;
}

// Every wire in each tick.
std::vector<std::vector<bool>> historyOf(const Build& build, const Netlist& netlist) {
    std::vector<std::vector<bool>> history;
    Memory memory;
    for (int tick = 0; tick < kTicks; ++tick) {
        Signals signals = evaluate(netlist, memory, [&](int node) { return pinAt(build, netlist.names[node], tick); });
        history.push_back(std::move(signals.values));
        memory = std::move(signals.nextMemory);
    }
    return history;
}

unsigned numberIn(const Netlist& netlist, const std::vector<bool>& values) {
    unsigned number = 0;
    for (int stage = 0; stage < kStages; ++stage) number |= (values[netlist.outputPins[stage]] ? 1U : 0U) << stage;
    return number;
}

// A module that starts as the first tick left the circuit, and prints each later one. Every gate has a unit of delay.
std::string delayedModule(const Build& build, const Netlist& netlist, const std::vector<bool>& start) {
    const std::map<PartKind, std::string> formulas{{PartKind::Nand, "~(n{} & n{})"},
                                                   {PartKind::Nor, "~(n{} | n{})"},
                                                   {PartKind::And, "n{} & n{}"},
                                                   {PartKind::Or, "n{} | n{}"},
                                                   {PartKind::Xor, "n{} ^ n{}"}};
    std::string text = fmt::format("module m{};\n", build.naming);
    for (std::size_t node = 0; node < start.size(); ++node)
        text += fmt::format("reg n{} = {};\n", node, start[node] ? 1 : 0);
    for (const int gate : netlist.gates) {
        const Netlist::Node& node = netlist.nodes[gate];
        text += fmt::format("always @* n{} <= #1 {};\n", gate,
                            fmt::format(fmt::runtime(formulas.at(node.kind)), node.inputs[0], node.inputs[1]));
    }
    text += fmt::format("initial begin #{};\n", 10 + build.naming * kTicks * 200);
    for (int tick = 1; tick < kTicks; ++tick) {
        for (const int pin : netlist.inputPins)
            text += fmt::format("n{} = {}; ", pin, pinAt(build, netlist.names[pin], tick) ? 1 : 0);
        text += "#200 $write(\"%0d \", 0";
        for (int stage = 0; stage < kStages; ++stage)
            text += fmt::format(" + {} * n{}", 1 << stage, netlist.nodes[netlist.outputPins[stage]].inputs[0]);
        text += ");\n";
    }
    return text + "$display; end endmodule\n";
}

}  // namespace

TEST_CASE("Shift registers shift and counters count under every naming", "[loops]") {
    for (const Build& build : everyBuild(12)) {
        INFO("build " << build.naming);
        const Netlist netlist(circuitOf(build));
        const auto history = historyOf(build, netlist);
        for (int tick = 1; tick < kTicks; ++tick) {
            const unsigned before = numberIn(netlist, history[tick - 1]);
            const bool countsDown = build.row == Row::RippleCounter && build.gate == PartKind::Nand;
            const bool shiftedIn =
                build.row == Row::ShiftRegister ? pinAt(build, "data", tick) : before >> (kStages - 1) == 0;
            const unsigned clocked = build.row <= Row::JohnsonCounter ? 2 * before + (shiftedIn ? 1 : 0)
                                     : countsDown                     ? before - 1
                                                                      : before + 1;
            REQUIRE(numberIn(netlist, history[tick]) == (tick % 2 == 1 ? clocked % (1 << kStages) : before));
        }
    }
}

TEST_CASE("Rows of flip-flops run as in Icarus with a unit of delay to a gate", "[loops][programs]") {
    if (!haveTools({"iverilog", "vvp"})) return;
    std::string verilog;
    std::string ours;
    for (const Build& build : everyBuild(3)) {
        const Netlist netlist(circuitOf(build));
        const auto history = historyOf(build, netlist);
        verilog += delayedModule(build, netlist, history.front());
        for (int tick = 1; tick < kTicks; ++tick) ours += fmt::format("{} ", numberIn(netlist, history[tick]));
        ours += '\n';
    }
    const ScratchFolder folder;
    saveFile(folder / "t.v", verilog);
    CHECK(runTool(folder, "iverilog -o t t.v && vvp t") == ours);
}

TEST_CASE("The plain model and the engine agree on rows of flip-flops", "[loops]") {
    for (const Build& build : everyBuild(1)) {
        if (build.usesChips) continue;
        INFO("build " << build.naming);
        Circuit circuit = circuitOf(build);
        circuit.parts["clock"] = circuit.parts["data"] = {.kind = PartKind::Random};
        World world(Playfield{.nextId = 2, .designs = {{"row", makeDesign(circuit)}}, .robugs = {{.id = 1}}});
        PlainModel model(world.snapshot());
        for (int tick = 0; tick < kTicks; ++tick) {
            world.step();
            model.step();
            REQUIRE(difference(model.playfield(), world.snapshot()) == "");
        }
    }
}

TEST_CASE("Three stages of a shift register hold a robug back until tick 11", "[loops]") {
    World world(loadPlayfield(sourcePath("tests/core/exchange/samples/shift-register.pf")));
    while (world.tick() < 14) world.step();
    CHECK(world.totals().eaten == 3);
}

TEST_CASE("A NOT wired to itself clocks a counter once in two ticks, in the engine", "[loops]") {
    Circuit circuit = circuitOf({Row::RippleCounter, PartKind::Nand, false, true, 1});
    circuit.parts["clock"] = {.kind = PartKind::Not, .inputs = {"clock"}};
    const DesignPtr design = makeDesign(circuit);
    World world(Playfield{.nextId = 2, .designs = {{"counter", design}}, .robugs = {{.id = 1}}});
    const Netlist& netlist = design->netlist();
    const auto countAfter = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) world.step();
        std::vector<bool> values(netlist.nodes.size());
        for (const int pin : netlist.outputPins)
            values[pin] = world.robugAt({})->memory.test(netlist.nodes[netlist.nodes[pin].inputs[0]].memoryBit);
        return numberIn(netlist, values);
    };
    const unsigned start = countAfter(2);
    CHECK(countAfter(10) == (start - 5) % (1 << kStages));
}

}  // namespace robugs::test
