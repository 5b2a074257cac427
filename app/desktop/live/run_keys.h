#pragma once

namespace robugs {

class CircuitEditor;

/// Makes the keys that run, step and reset a playfield work on the board of one of its robugs too.
void serveRunKeys(CircuitEditor& editor);

}  // namespace robugs
