#pragma once

#include <string>
#include <vector>

namespace robugs::cli {

/// Checks before any long work that each output can be written, and is neither an input nor another output. Empty names
/// are passed over. Throws Error.
void requireSavable(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

}  // namespace robugs::cli
