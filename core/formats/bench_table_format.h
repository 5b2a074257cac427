#pragma once

#include "core/formats/prescan.h"
#include "core/world/challenge.h"

namespace robugs::files {

/// A line of names with a bar between inputs and outputs, and then a line for each tick. Throws FileError.
BenchTable readBenchTable(const TextBlock& block, const std::string& fileName);
std::string benchTableText(const BenchTable& table);

}  // namespace robugs::files
