#pragma once

#include <QList>
#include <QString>

class QAction;
class QMenu;
class QWidget;

namespace robugs {

class BoardSession;
class BoardView;

/// Adds to a menu the ways of drawing a large circuit: wide gates, inverted inputs and links. They belong to `editor`.
void addDrawingActions(QMenu& menu, BoardSession& session, QWidget* editor);

/// A FindBar::Finder for parts, frames and notes.
int findOnBoard(BoardSession& session, BoardView& view, const QString& text, int turn);

}  // namespace robugs
