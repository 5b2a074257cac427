#include "app/desktop/command_line.h"
#include "core/host/system.h"

int main(int argc, char** argv) {
    robugs::system::prepareProgram();
    return robugs::runDesktopProgram(argc, argv);
}
