#pragma once

#include "core/base/chance.h"
#include "core/breeding/experience.h"

// Mutation and crossing of machines. What comes out is within a machine's limits, but not minimised.

namespace robugs::breeding {

/// A fresh start with the starting design's effectors. Nothing if that has too many effectors.
std::optional<Machine> randomMachine(const Kit& kit, Dice& dice);

/// One random change, or a few, to what the machine does in a moment of its experience. That may be of the machine as
/// it was some changes ago.
void mutateMachine(Machine& machine, const Experience& experience, const Kit& kit, Dice& dice);

/// Takes some of the mate's states in place of its own. False, with nothing done, if their bodies are wired otherwise.
bool crossMachines(Machine& machine, const Machine& mate, Dice& dice);

}  // namespace robugs::breeding
