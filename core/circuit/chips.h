#pragma once

#include <string>

#include "core/circuit/circuit.h"

// The table of definitions that a circuit carries. Every circuit here is an outermost one, without faults.

namespace robugs {

/// Leaves the definitions that its parts need, however deeply.
void dropUnusedChips(Circuit& circuit);

/// One definition as a circuit of its own, with the definitions that it needs: what saving it as a .rb writes.
Circuit chipAsCircuit(const Circuit& circuit, const std::string& key);

/// Moves the definitions that `guest` needs into `circuit`, and gives the guest's parts their keys there. One that is
/// there already, under any key, is shared; one whose key is taken gets a new key.
void adoptChips(Circuit& circuit, Circuit& guest);

/// Makes a whole circuit one of the definitions, in the same way, and returns its key.
std::string defineChip(Circuit& circuit, Circuit chip);

}  // namespace robugs
