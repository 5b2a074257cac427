#pragma once

#include <string>
#include <vector>

#include "app/cli/console.h"

namespace robugs::cli {

/// All of robugs-cli. Returns the exit status: 0, 1 if the work failed, or 2 if the arguments are wrong.
int runCommandLine(std::vector<std::string> arguments, const Console& console);

}  // namespace robugs::cli
