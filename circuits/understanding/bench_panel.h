#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;

namespace robugs {

class BoardSession;
class CircuitDocument;
class TimingDiagram;

/// The controls and the timing diagram of the test bench. It shows only while the circuit is on the bench.
class BenchPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to `editor`, and are added to `menu`.
    BenchPanel(CircuitDocument& document, BoardSession& session, QWidget* editor, QMenu& menu);

private:
    void refresh();
    void drawDiagram();
    void listSwitches(QMenu& menu);

    CircuitDocument& document_;
    BoardSession& session_;
    QAction* run_;
    QAction* step_;
    QAction* reset_;
    QLabel* tick_;
    TimingDiagram* diagram_;
    QScrollArea* scroller_;
};

}  // namespace robugs
