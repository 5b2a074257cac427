#pragma once

#include <QToolBar>

namespace robugs {

class BoardSession;

/// The way from the robug to the open chip, with a button for each step. Hidden while no chip is open.
class ChipTrail : public QToolBar {
    Q_OBJECT

public:
    ChipTrail(BoardSession& session, QWidget* parent);

private:
    void follow();

    BoardSession& session_;
    QStringList titles_;
};

}  // namespace robugs
