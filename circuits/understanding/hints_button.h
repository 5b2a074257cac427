#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QToolButton>

#include "core/analysis/hints.h"

namespace robugs {

class BoardSession;
class BoardView;

/// Counts the hints about a circuit, lists them in its menu, and dims the gates that reach nothing.
class HintsButton : public QToolButton {
    Q_OBJECT

public:
    HintsButton(BoardSession& session, BoardView& view);

private:
    void search();
    void present(std::vector<Hint> hints);
    void list();

    BoardSession& session_;
    BoardView& view_;
    std::vector<Hint> hints_;
    QFutureWatcher<std::vector<Hint>> longSearch_;
    QTimer pause_;  // so that a run of edits is searched once
};

}  // namespace robugs
