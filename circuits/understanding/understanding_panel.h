#pragma once

#include <QWidget>

class QMenu;

namespace robugs {

class BoardSession;
class BoardView;
class CircuitDocument;

/// What lies under the board to help understand it: why, the bench, hints, and the way to the table and expressions.
class UnderstandingPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to `editor`.
    UnderstandingPanel(CircuitDocument& document, BoardSession& session, BoardView& view, QWidget* editor);

    QMenu* menu() const { return menu_; }

private:
    QMenu* menu_;
};

}  // namespace robugs
