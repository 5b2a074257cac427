#pragma once

#include <QWidget>

#include "core/states/warnings.h"

class QBoxLayout;
class QLabel;
class QListWidget;

namespace robugs {

class StateSession;
class StateView;

/// A diagram, and under it what it is and its warnings, which are named "states.warnings".
class StatePage : public QWidget {
    Q_OBJECT

public:
    StatePage(StateSession& session, QWidget* parent);

    StateView& view() const { return *view_; }
    /// As a button beside the words, for as long as the action is visible.
    void offer(QAction* action);

private:
    void followMachine();

    StateSession& session_;
    StateView* view_;
    QLabel* account_;
    QBoxLayout* row_;
    QListWidget* list_;
    std::vector<DiagramWarning> warnings_;
};

}  // namespace robugs
