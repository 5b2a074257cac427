#pragma once

#include <cstdint>
#include <vector>

#include "core/circuit/graph.h"

namespace robugs {

/// A signal's value in each of some cases, 64 to a word.
using TruthTable = std::vector<std::uint64_t>;

/// Of a gate, or of Always on, in 64 cases at once.
constexpr std::uint64_t gateOutputs(PartKind kind, std::uint64_t a, std::uint64_t b) {
    const std::uint64_t truth = kind == PartKind::On ? 0b1111 : info(kind).truth;
    const auto row = [truth](int index) { return 0 - (truth >> index & 1); };
    return (row(0) & ~a & ~b) | (row(1) & a & ~b) | (row(2) & ~a & b) | (row(3) & a & b);
}

/// In case r, it has the value of bit `variable` of r. With fewer than six variables the cases repeat, to fill a word.
TruthTable variableTable(int variable, int variables);

/// The table of a gate, from those of the nodes that it reads. There must be one table at least.
TruthTable gateTable(const Graph::Node& gate, const std::vector<TruthTable>& tables);

/// For each node, its output in every case that can arise from blank memory; for an effector, its input. Detectors
/// count as free of one another. Empty if there are too many cases.
std::vector<TruthTable> reachableTables(const Graph& graph);

}  // namespace robugs
