#pragma once

#include <QString>

#include "core/board/board.h"

// The board in words, for screen readers and the status bar.

namespace robugs {

/// "turn: Turn right. Input from nose."
QString describePart(const Board& board, std::string_view name);
/// "Output of nose, to turn."
QString describePin(const Board& board, const Pin& pin);
QString describeNote(const Note& note);

}  // namespace robugs
