#include "core/breeding/machine_circuit.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/breeding/gate_search.h"

namespace robugs::breeding {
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
    if (organ.kind != PartKind::Random) return keepsBody;
    return std::ranges::any_of(machine.senses, [&](const Organ& sense) {
        return sense.kind == PartKind::Random && comesBefore(organ.name, sense.name);
    });
}

Circuit assemble(const Machine& machine, const MachineNodes& nodes, bool keepsBody) {
    Circuit circuit;
    std::vector<std::pair<const std::string, Part>*> entries(nodes.size());
    const auto addOrgan = [&](const Organ& organ) {
        return &*circuit.parts.emplace(organ.name, Part{.kind = organ.kind, .facing = organ.facing}).first;
    };
    for (const Organ& organ : machine.unread)
        if (isKeptUnread(machine, organ, keepsBody)) addOrgan(organ);
    for (std::size_t i = 0; i < machine.senses.size(); ++i) entries[i] = addOrgan(machine.senses[i]);
    const std::size_t firstEffector = nodes.size() - machine.effectors.size();
    for (std::size_t i = firstEffector; i < nodes.size(); ++i)
        if (keepsBody || nodes[i].inputs[0] != Netlist::kNone)
            entries[i] = addOrgan(machine.effectors[i - firstEffector]);

    const std::vector<bool> live = findLiveNodes(nodes);
    int number = 0;
    for (std::size_t i = machine.senses.size(); i < firstEffector; ++i) {
        while (live[i] && entries[i] == nullptr) {
            const auto [entry, isNew] =
                circuit.parts.try_emplace('g' + std::to_string(++number), Part{.kind = nodes[i].kind});
            if (isNew) entries[i] = &*entry;
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i)
        for (const std::size_t pin : {0, 1})
            if (const int source = nodes[i].inputs[pin]; live[i] && source != Netlist::kNone)
                entries[i]->second.setInput(pin, entries[source]->first);
    return circuit;
}

}  // namespace

Circuit quickCircuit(const Machine& machine, bool keepsBody) {
    return assemble(machine, findGates(machine, StateEncoding(machine), nullptr), keepsBody);
}

Circuit smallCircuit(const Machine& machine, bool keepsBody) {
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

}  // namespace robugs::breeding
