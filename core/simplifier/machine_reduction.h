#pragma once

#include <vector>

#include "core/simplifier/machine.h"

namespace robugs {

/// A machine that does the same for as long as this one would take only the steps that matter, by their places in its
/// table. It has as few senses and states as a greedy search finds, and each state asks little. It is minimised.
Machine reducedTo(const Machine& machine, const std::vector<bool>& matters);

}  // namespace robugs
