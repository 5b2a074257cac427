#include <iostream>

#include "app/cli/command_line.h"
#include "core/host/system.h"

int main(int argc, char** argv) {
    robugs::system::prepareProgram();
    return robugs::cli::runCommandLine({argv + 1, argv + argc},
                                       {std::cout, std::cerr, robugs::system::isTerminal(stderr)});
}
