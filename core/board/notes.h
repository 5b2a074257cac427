#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"

// Notes on the board. They are plain text for readers, and never change what a robug does.

namespace robugs {

/// Places in Circuit::notes. Those that are given to a function must exist.
using NoteNumbers = std::set<int>;

/// The text as it is shown: wrapped between words, and cut short with "…" if it is very long. Never empty.
std::vector<std::string> noteLines(std::string_view text);
/// The grid points that a note covers; `at` is the top left one. It depends on no font.
Rect noteArea(const Note& note);

/// Adds a note at `at`, or as little below as leaves it clear of parts and other notes. Returns its number.
int addNote(Circuit& circuit, Point at, std::string text);
/// Each stops at the edge of the board.
void moveNotes(Circuit& circuit, const NoteNumbers& numbers, Point shift);
void removeNotes(Circuit& circuit, const NoteNumbers& numbers);
/// Sets all notes but frames out in rows under the parts, in the order in which they read now.
void arrangeNotes(Circuit& circuit);

}  // namespace robugs
