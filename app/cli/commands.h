#pragma once

#include <memory>

#include "app/cli/arguments.h"

namespace robugs::cli {

std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeCheckCommand();

}  // namespace robugs::cli
