#pragma once

#include "core/world/robug.h"

namespace robugs {

class PlayfieldEditor;

/// Shows the live circuit of a robug beside its playfield, or brings it to the front if it is open already.
void openCircuitry(PlayfieldEditor& playfield, RobugId robug);

}  // namespace robugs
