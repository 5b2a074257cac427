#include "core/simplifier/machine_circuit.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/simplifier/gate_search.h"

namespace robugs {
namespace {

constexpr std::size_t kFewRows = 64;
/// Tries times rows, in the search for a small circuit.
constexpr std::size_t kEncodingEffort = 1024;

/// How a machine's states are held.
struct StateEncoding {
    std::vector<std::size_t> codes;  ///< of each state, and then the spare ones; the first is 0
    std::size_t toggles = 0;         ///< the bits that are toggles rather than delays
    std::vector<std::size_t> order;  ///< in which to build the inputs of the memory bits and then of the effectors

    explicit StateEncoding(const Machine& machine) : codes(std::bit_ceil(machine.states())) {
        order.resize(bits() + machine.effectors.size());
        std::iota(codes.begin(), codes.end(), 0);
        std::iota(order.begin(), order.end(), 0);
    }

    std::size_t bits() const { return std::countr_zero(codes.size()); }

    void vary(Dice& dice) {
        const auto swapTwo = [&](std::vector<std::size_t>& list, std::size_t first) {
            if (list.size() <= first) return;
            const std::size_t one = first + dice.below(list.size() - first);
            std::swap(list[one], list[first + dice.below(list.size() - first)]);
        };
        swapTwo(order, 0);
        while (dice.percent(50)) swapTwo(codes, 1);
        if (bits() > 0 && dice.percent(30)) toggles ^= std::size_t{1} << dice.below(bits());
    }
};

/// The senses, the memory bits, the gates and the effectors, in that order.
using MachineNodes = std::vector<Netlist::Node>;

template <std::size_t Rows>
MachineNodes findGatesIn(const Machine& machine, const StateEncoding& encoding, Dice* dice) {
    using Table = std::bitset<Rows>;
    const std::size_t senses = machine.senses.size();
    const std::size_t bits = encoding.bits();
    // A row is a step, so the codes that no state has are free to do anything.
    std::vector<Table> inputs(senses + bits);
    std::vector<Table> outputs(encoding.order.size());
    Table used;
    for (std::size_t row = 0; row < machine.steps.size(); ++row) {
        const Machine::Step step = machine.steps[row];
        const std::size_t code = encoding.codes[row >> senses];
        const std::size_t in = code << senses | row % machine.readings();
        const std::size_t out =
            std::size_t{step.actions} << bits | (encoding.codes[step.next] ^ (code & encoding.toggles));
        for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i][row] = (in >> i & 1) != 0;
        for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i][row] = (out >> i & 1) != 0;
        used[row] = true;
    }

    GateSearch<Rows> search(dice);
    for (std::size_t i = 0; i < senses; ++i) search.addInput(machine.senses[i].kind, inputs[i]);
    for (std::size_t i = 0; i < bits; ++i)
        search.addInput((encoding.toggles >> i & 1) != 0 ? PartKind::Toggle : PartKind::Delay, inputs[senses + i]);
    std::vector<int> drivers(outputs.size());
    for (const std::size_t i : encoding.order) drivers[i] = search.build(outputs[i], used & ~outputs[i]);

    MachineNodes nodes = search.nodes();
    for (std::size_t i = 0; i < bits; ++i) nodes[senses + i].inputs[0] = drivers[i];
    for (std::size_t i = 0; i < machine.effectors.size(); ++i)
        nodes.push_back({.kind = machine.effectors[i].kind, .inputs = {drivers[bits + i], Netlist::kNone}});
    return nodes;
}

MachineNodes findGates(const Machine& machine, const StateEncoding& encoding, Dice* dice) {
    return machine.steps.size() <= kFewRows ? findGatesIn<kFewRows>(machine, encoding, dice)
                                            : findGatesIn<Machine::kMaxSteps>(machine, encoding, dice);
}

// Random parts are numbered in order of name, so one that is not read may still hold another's number in place.
bool isKeptUnread(const Machine& machine, const Organ& organ, bool keepsBody) {
    if (organ.kind != PartKind::Random) return keepsBody || organ.kind == PartKind::Input;
    return std::ranges::any_of(machine.senses, [&](const Organ& sense) {
        return sense.kind == PartKind::Random && comesBefore(organ.name, sense.name);
    });
}

Genome assemble(const Machine& machine, MachineNodes nodes, bool keepsBody) {
    const std::vector<bool> live = findLiveNodes(nodes);
    const std::size_t firstEffector = nodes.size() - machine.effectors.size();
    std::vector<std::string> names(nodes.size());
    const auto place = [&](std::size_t i, const Organ& organ) {
        nodes[i].facing = organ.facing;
        names[i] = organ.name;
    };
    for (std::size_t i = 0; i < machine.senses.size(); ++i) place(i, machine.senses[i]);
    for (std::size_t i = firstEffector; i < nodes.size(); ++i)
        if (keepsBody || nodes[i].kind == PartKind::Output || nodes[i].inputs[0] != Netlist::kNone)
            place(i, machine.effectors[i - firstEffector]);
    for (const Organ& organ : machine.unread) {
        if (!isKeptUnread(machine, organ, keepsBody)) continue;
        nodes.push_back({organ.kind, organ.facing});
        names.push_back(organ.name);
    }

    int number = 0;
    for (std::size_t i = machine.senses.size(); i < firstEffector; ++i)
        while (live[i] && names[i].empty())
            if (std::string name = 'g' + std::to_string(++number); std::ranges::count(names, name) == 0)
                names[i] = std::move(name);
    return genomeOf(nodes, names);
}

}  // namespace

Genome quickGenome(const Machine& machine, bool keepsBody) {
    return assemble(machine, findGates(machine, StateEncoding(machine), nullptr), keepsBody);
}

Genome smallGenome(const Machine& machine, bool keepsBody) {
    const auto sizeOf = [](const MachineNodes& nodes) {
        const std::vector<bool> live = findLiveNodes(nodes);
        return std::count(live.begin(), live.end(), true);
    };
    Dice dice(0);
    StateEncoding best(machine);
    MachineNodes bestNodes = findGates(machine, best, nullptr);
    const std::size_t rows = machine.steps.size();
    for (std::size_t tries = std::min(8 * rows, kEncodingEffort / rows); tries > 0; --tries) {
        StateEncoding encoding = best;
        encoding.vary(dice);
        MachineNodes nodes = findGates(machine, encoding, &dice);
        if (sizeOf(nodes) > sizeOf(bestNodes)) continue;
        best = std::move(encoding);
        bestNodes = std::move(nodes);
    }
    return assemble(machine, bestNodes, keepsBody);
}

}  // namespace robugs
