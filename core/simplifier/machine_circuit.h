#pragma once

#include "core/circuit/genome.h"
#include "core/simplifier/machine.h"

namespace robugs {

/// A circuit that does what the machine does, found in microseconds. Organs keep their names. Without `keepsBody`,
/// detectors that are not read and effectors that never act are left out.
Genome quickGenome(const Machine& machine, bool keepsBody);

/// The same in fewer gates, from trying many ways to hold the states in toggles and delays. Takes milliseconds.
Genome smallGenome(const Machine& machine, bool keepsBody);

}  // namespace robugs
