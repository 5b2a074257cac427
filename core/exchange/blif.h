#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"

// The Berkeley Logic Interchange Format. One tick is one cycle of its clock.

namespace robugs {

/// Compiles the Verilog module `brain`. Registers get their start values before `synth`, which would otherwise
/// assume whatever makes the circuit smallest.
inline constexpr std::string_view kYosysScript =
    "hierarchy -top brain; proc; memory; setundef -zero -init; synth -flatten -top brain; dffunmap; "
    "write_blif brain.blif";

/// What a reader had to assume, each as "file:line: cause".
using Warnings = std::vector<std::string>;

/// A chip with the pins of the file's outermost model, by name and in order. `bytes` may be in any tolerated encoding.
/// Throws FileError for whatever a chip could not do exactly.
Circuit parseBlif(std::string bytes, const std::string& fileName, const Progress& progress = {},
                  Warnings* warnings = nullptr);

/// One flat model with the ports of a ClockedLogic. Throws Error if findFault finds one.
std::string blifText(const Circuit& circuit);

}  // namespace robugs
