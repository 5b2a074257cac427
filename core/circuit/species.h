#pragma once

#include <cstdint>
#include <span>

#include "core/circuit/netlist.h"

namespace robugs {

/// A hash that is equal for two circuits just when colour refinement cannot tell them apart. Takes O(n log² n).
std::uint64_t speciesOf(std::span<const Graph::Node> nodes);

/// A hash of the parts, their names and their wires: all that a design's robugs and their mutants depend on. It owes
/// nothing to the spelling of files, so it is the same in every version.
std::uint64_t hashWithNames(const Netlist& netlist);

}  // namespace robugs
