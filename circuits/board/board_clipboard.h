#pragma once

#include "core/base/geometry.h"

// Parts and notes go through the system clipboard as the text of a .rb file.

class QWidget;

namespace robugs {

class BoardSession;

/// With nothing selected, or everything, it copies the whole robug with its name.
void copyFromBoard(const BoardSession& session);
/// Reads and lays out the text in the background, and selects what it pastes. Bad text is refused through the session.
void pasteOnBoard(BoardSession& session, Point centre, QWidget* window);

}  // namespace robugs
