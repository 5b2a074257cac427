#pragma once

#include <QObject>

class QScrollBar;

namespace robugs {

class BoardSession;
class BoardView;

/// Scroll bars over the edges of a view. Each shows while some of the circuit is out of sight along it.
class BoardScrollBars : public QObject {
    Q_OBJECT

public:
    /// It belongs to the view.
    BoardScrollBars(const BoardSession& session, BoardView& view);

private:
    void follow();

    const BoardSession& session_;
    BoardView& view_;
    QScrollBar* across_;
    QScrollBar* down_;
};

}  // namespace robugs
