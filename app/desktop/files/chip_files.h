#pragma once

namespace robugs {

class CircuitEditor;

/// Answers an editor's requests to read a chip from a file and to write one.
void serveChipFiles(CircuitEditor& editor);

}  // namespace robugs
