#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"

// KISS2, the table of a state machine. One tick is one step.

namespace robugs {

/// A chip that is drawn as states, with pins in the order of the columns. Throws FileError.
Circuit parseKiss2(std::string bytes, const std::string& fileName, const Progress& progress = {});

/// The drawn states that can be reached, or of any other circuit the fewest that act alike. Throws Error.
std::string kiss2Text(const Circuit& circuit, const Poll& poll = {});

}  // namespace robugs
