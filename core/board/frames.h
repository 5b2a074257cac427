#pragma once

#include "core/base/progress.h"
#include "core/board/edits.h"
#include "core/board/notes.h"

// Frames are the notes that have a size. Whatever has its middle in one belongs to it.

namespace robugs {

/// At the top of a frame, for its title.
inline constexpr int kFrameTitleRows = 3;
inline constexpr Point kSmallestFrame{6, 6};

/// Where a note is taken hold of: all of it, but of a frame only the title.
Rect gripOf(const Note& note);

/// Puts a frame round some parts, at least one, and returns its number.
int addFrame(Circuit& circuit, const PartNames& parts, std::string title);

/// Adds all that lies in the frames among `notes`.
void addContents(const Circuit& circuit, PartNames& parts, NoteNumbers& notes);

/// Moves parts and notes together, and frames with their contents.
void moveWithContents(Circuit& circuit, PartNames parts, NoteNumbers notes, Point shift);

/// Lays out the parts of each frame by themselves, and sets the frames in rows in the order in which they read. Wires
/// between frames become links.
void tidyByFrames(Circuit& circuit, const Poll& poll);

}  // namespace robugs
