#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "app/cli/command_line.h"

namespace robugs::test {

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs robugs-cli within the test program.
inline CommandResult runCli(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::runCommandLine(std::move(arguments), {out, err});
    return {status, out.str(), err.str()};
}

}  // namespace robugs::test
