#pragma once

#include <cstdint>

#include "core/circuit/netlist.h"

namespace robugs {

/// A hash that is equal for two circuits just when colour refinement cannot tell them apart. Takes O(n log² n).
std::uint64_t speciesOf(const Netlist& netlist);

}  // namespace robugs
