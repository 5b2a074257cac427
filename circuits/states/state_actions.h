#pragma once

#include <QObject>

#include "ui/editor.h"

namespace robugs {

class StatePage;
class StateSession;

/// The commands for a state machine. Their ids start with "states.", and most are visible only while it is shown.
class StateActions : public QObject {
    Q_OBJECT

public:
    /// The actions belong to `editor`.
    StateActions(StateSession& session, StatePage& page, QWidget* editor);

    /// Goes between gates and states.
    QAction* toggle() const { return toggle_; }
    /// For the tool bar and the menu, and for the menu alone.
    const QList<QAction*>& tools() const { return tools_; }
    const QList<QAction*>& others() const { return others_; }

    bool can(Editor::Command command) const;
    void perform(Editor::Command command);

private:
    void makeTools(QWidget* editor);
    void copy() const;
    void paste();
    void exportPicture() const;

    StateSession& session_;
    StatePage& page_;
    QAction* toggle_;
    QList<QAction*> tools_;
    QList<QAction*> others_;
};

}  // namespace robugs
