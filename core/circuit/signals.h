#pragma once

#include <functional>
#include <vector>

#include "core/circuit/memory.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// Every wire of one circuit in one tick: for looking at, not for speed.
struct Signals {
    /// For each node of the netlist, its output; for an effector or an output pin, its input.
    std::vector<bool> values;
    Memory nextMemory;
};

/// Evaluates a circuit once. `read` gives the output of each detector, random part and input pin, by node.
Signals evaluate(const Netlist& netlist, const Memory& memory, const std::function<bool(int node)>& read);

}  // namespace robugs
