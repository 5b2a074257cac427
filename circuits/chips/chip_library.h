#pragma once

#include "core/circuit/circuit.h"

namespace robugs {

/// The chips that are built into the program, by the names of their files.
const std::map<std::string, Circuit>& libraryChips();

}  // namespace robugs
