#pragma once

#include "core/circuit/circuit.h"

namespace robugs {

/// How many parts, counted as for kMaxParts, lie inside all the chips of a circuit without faults. Expands nothing.
std::size_t partsInChips(const Circuit& circuit);

}  // namespace robugs
