#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"

// The Berkeley Logic Interchange Format. One tick is one cycle of its clock.

namespace robugs {

/// A chip with the pins of the file's first model, by name and in order. `bytes` may be in any tolerated encoding.
/// Throws FileError for whatever a chip could not do exactly.
Circuit parseBlif(std::string bytes, const std::string& fileName, const Progress& progress = {});

/// One flat model with the ports of a ClockedLogic. Throws Error if findFault finds one.
std::string blifText(const Circuit& circuit);

}  // namespace robugs
