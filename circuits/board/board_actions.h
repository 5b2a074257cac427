#pragma once

#include <QObject>

#include "ui/editor.h"

class QAction;
class QMenu;

namespace robugs {

class BoardSession;
class BoardView;
class StateActions;

/// The commands of one circuit editor, with its menu and its tool bar.
class BoardActions : public QObject {
    Q_OBJECT

public:
    /// The actions belong to `editor`.
    BoardActions(BoardSession& session, BoardView& view, const StateActions& states, QWidget* editor);

    QMenu* menu() const { return menu_; }
    QWidget* toolBar() const { return toolBar_; }

    bool can(Editor::Command command) const;
    void perform(Editor::Command command);

Q_SIGNALS:
    void placeRequested();
    void findRequested();

private:
    void selectAll();
    void selectContents();

    BoardSession& session_;
    BoardView& view_;
    QMenu* menu_;
    QWidget* toolBar_;
};

}  // namespace robugs
