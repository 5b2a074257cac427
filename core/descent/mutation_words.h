#pragma once

#include <string>

#include "core/chronicle/family_tree.h"

namespace robugs {

/// What the mutation that made a species did, in a few sentences that call each part what the board calls it.
/// Empty for a founder.
std::string mutationWords(const SpeciesRecord& record);

}  // namespace robugs
