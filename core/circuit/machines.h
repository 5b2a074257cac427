#pragma once

#include <string>
#include <vector>

#include "core/circuit/design.h"

namespace robugs {

/// For each state of a circuit, the name of the part that is on while it is in that state. All but the first are
/// delays. A lone state has no part.
std::vector<std::string> statePartsOf(const Circuit& circuit);

/// One of the drawn state machines in a design, which must outlive it.
struct RunningMachine {
    std::string prefix;  ///< of its parts' names: empty, or such as "outer/inner/"
    const Circuit* circuit = nullptr;
    std::vector<int> delays;  ///< the nodes of its states, from the second on

    /// `isOn` takes a node.
    std::size_t stateBy(const auto& isOn) const {
        for (std::size_t i = 0; i < delays.size(); ++i)
            if (isOn(delays[i])) return i + 1;
        return 0;
    }
    std::size_t stateIn(const std::vector<bool>& values) const {
        return stateBy([&values](int node) { return values[node]; });
    }
    std::size_t stateIn(const Graph& graph, const Memory& memory) const {
        return stateBy([&](int node) { return memory.test(graph.nodes[node].memoryBit); });
    }
};

/// The outermost first.
std::vector<RunningMachine> machinesOf(const Circuit& circuit, const Netlist& netlist);

}  // namespace robugs
