#pragma once

namespace robugs {

/// The whole of `robugs`: reads the arguments, then shows the windows or exports a picture. Returns the exit status,
/// which is 1 if an export fails and 2 for wrong arguments. Only the windows need a display.
int runDesktopProgram(int argc, char** argv);

}  // namespace robugs
