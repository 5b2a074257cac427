#pragma once

#include "core/circuit/circuit.h"
#include "core/rules/robug.h"

namespace robugs {

class CircuitEditor;
class Editor;
class PlayfieldDocument;
class PlayfieldEditor;

/// Shows the live circuit of a robug beside its playfield, or brings it to the front if it is open already.
void openCircuitry(PlayfieldEditor& playfield, RobugId robug);

/// Opens an untitled robug beside the playfield, with some parts selected.
/// Null if that failed or was cancelled.
CircuitEditor* openCircuitCopy(PlayfieldEditor& playfield, const Circuit& circuit,
                               const std::vector<std::string>& marked);

/// Opens an untitled robug from a circuit's editor or a playfield's, and simplifies it. `home` may be null.
void openSimplifiedCopy(const Editor& from, Circuit circuit, PlayfieldDocument* home);

}  // namespace robugs
