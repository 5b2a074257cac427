#pragma once

#include "core/circuit/design.h"
#include "core/circuit/mutation.h"
#include "core/rules/rules.h"

// Mutation done slowly, on a circuit's map of names: what `flattened`, `mutate` and `mutantOf` must agree with.

namespace robugs::test {

Circuit plainFlattened(const Netlist& netlist);
bool plainMutate(Circuit& circuit, Dice& dice, const MutationLimits& limits);
DesignPtr plainMutantOf(const Design& parent, const Rules& rules, std::uint64_t seed);

}  // namespace robugs::test
