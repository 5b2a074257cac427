#pragma once

#include "core/circuit/design.h"

namespace robugs {

class MainWindow;
class Workbench;
struct DropPlace;

/// Puts a new robug in the hand, and sees to it that a playfield is in sight and in front to drop it on: one that shows
/// already, else one from behind a tab, else a new one. Returns the design that is held.
DesignPtr beginPlacing(MainWindow& window, const Circuit& circuit);

/// Drops a new robug on the cell at a place; if there is no room there, it stays in the hand.
/// False, with nothing done, if no playfield shows there.
bool dropOnPlayfield(Workbench& workbench, const Circuit& circuit, const DropPlace& place);

/// Adds a circuit that has pins, as a chip, to the board at a place. False if it has none, or no board is
/// there.
bool dropOnBoard(const Circuit& circuit, const DropPlace& place);

}  // namespace robugs
