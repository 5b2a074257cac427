#pragma once

#include "core/rules/robug.h"

// The loop between a board and the robugs that were made of it, in a challenge or placed on any playfield.

namespace robugs {

class ChallengeStage;
class Editor;
class PlayfieldDocument;
class PlayfieldEditor;

/// That of the challenge whose board or playfield this is, if any.
ChallengeStage* stageHolding(const Editor& editor);
/// Where the robugs of a board run, if anywhere.
PlayfieldDocument* worldOf(const Editor& board);

/// From the start, with the circuit as it is now. `front` is the board or the playfield.
void runAgain(Editor& front);

/// Brings forward the board that a robug was made of, lit as that robug. False if none is open.
bool revealBoardOf(PlayfieldEditor& field, RobugId robug);

}  // namespace robugs
