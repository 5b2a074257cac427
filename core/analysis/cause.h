#pragma once

#include <array>
#include <vector>

#include "core/circuit/signals.h"

namespace robugs {

/// Enough to settle one node's value in one tick, whatever everything else may be.
struct Cause {
    /// Where the trail ends, in the order of the nodes: detectors, chance and input pins with their present values,
    /// and toggles, delays and gates of loops with what they remembered when the tick began.
    std::vector<int> grounds;
    /// For each node, whether the trail passes it, and through which of its inputs it goes on.
    std::vector<bool> nodes;
    std::vector<std::array<bool, 2>> inputs;
};

/// Follows the inputs that decide each gate back from `node`. Where either input would do, it takes the shorter story.
/// `values` are those that `evaluate` gives for this memory. Takes about as long as `evaluate`.
Cause findCause(const Netlist& netlist, const Memory& memory, const std::vector<bool>& values, int node);

}  // namespace robugs
