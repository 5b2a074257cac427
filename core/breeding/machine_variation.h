#pragma once

#include "core/base/chance.h"
#include "core/simplifier/machine.h"

// Mutation and crossing of machines. What comes out is within a machine's limits, but not minimised.

namespace robugs::breeding {

/// What a search may do to the body.
struct Anatomy {
    std::vector<Organ> organs;  ///< of the starting design, which are likelier to be of use than others
    bool isFixed = false;
    std::size_t maxCoins = 0;  ///< random parts
    bool addsArenaParts = false;
};

/// A fresh start with the starting design's effectors. Nothing if that has too many effectors.
std::optional<Machine> randomMachine(const Anatomy& anatomy, Dice& dice);

/// One random change.
void mutateMachine(Machine& machine, const Anatomy& anatomy, Dice& dice);

/// Takes some of the mate's states in place of its own. False, with nothing done, if their bodies are wired otherwise.
bool crossMachines(Machine& machine, const Machine& mate, Dice& dice);

}  // namespace robugs::breeding
