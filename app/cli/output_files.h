#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/console.h"

namespace robugs::cli {

/// Checks before any long work that each output can be written, and is neither an input nor another output. Empty names
/// are passed over. Throws Error.
void requireSavable(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

/// For one of several outputs, whose failure must not cost the others. If `save` throws, it says why and returns false.
bool trySaving(const Console& console, const std::string& output, const std::function<void()>& save);

/// For a command with no Interruption of its own: a signal waits for the save, and so leaves no temporary file.
void saveUninterrupted(const std::string& output, std::string_view bytes);

}  // namespace robugs::cli
