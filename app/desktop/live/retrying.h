#pragma once

#include "core/rules/robug.h"

// The loop between a board and the robugs that were made of it, in a challenge or placed on any playfield.

namespace robugs {

class Editor;
class PlayfieldEditor;

/// From the start, with the circuit as it is now. `front` is the board or the playfield.
void runAgain(Editor& front);

/// Brings forward the board that a robug was made of, lit as that robug. False if none is open.
bool revealBoardOf(PlayfieldEditor& field, RobugId robug);

}  // namespace robugs
