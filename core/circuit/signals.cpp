#include "core/circuit/signals.h"

namespace robugs {

Signals evaluate(const Netlist& netlist, const Memory& memory, const std::function<bool(int node)>& read) {
    Signals signals{std::vector<bool>(netlist.nodes.size()), {}};
    std::vector<bool>& values = signals.values;
    const auto input = [&](const Netlist::Node& node, int pin) {
        return node.inputs[pin] != Netlist::kNone && values[node.inputs[pin]];
    };

    for (int i = 0; i < std::ssize(netlist.nodes); ++i) {
        const Netlist::Node& node = netlist.nodes[i];
        if (node.memoryBit != Netlist::kNone) {
            values[i] = memory.test(node.memoryBit);
        } else if (info(node.kind).inputs == 0) {
            values[i] = node.kind == PartKind::On || read(i);
        }
    }
    propagate(netlist, values, [&](int node, bool /*isLast*/) {
        const Netlist::Node& gate = netlist.nodes[node];
        return info(gate.kind).gateOutput(input(gate, 0), input(gate, 1));
    });
    for (int i = 0; i < std::ssize(netlist.nodes); ++i) {
        const Netlist::Node& node = netlist.nodes[i];
        if (!info(node.kind).hasOutput()) values[i] = input(node, 0);
        if (node.memoryBit == Netlist::kNone) continue;
        bool next = values[i];
        if (node.kind == PartKind::Toggle) next = next != input(node, 0);
        if (node.kind == PartKind::Delay) next = input(node, 0);
        signals.nextMemory.set(node.memoryBit, next);
    }
    return signals;
}

}  // namespace robugs
