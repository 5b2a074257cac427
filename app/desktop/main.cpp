#include "app/desktop/command_line.h"

int main(int argc, char** argv) {
    return robugs::runDesktopProgram(argc, argv);
}
