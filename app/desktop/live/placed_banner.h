#pragma once

#include <QTimer>
#include <QWidget>
#include <vector>

#include "core/circuit/design.h"

class QLabel;
class QPushButton;

namespace robugs {

class CircuitEditor;
class PlayfieldDocument;
class Workbench;

/// The strip above a circuit that has been placed. Placed robugs are copies, so it says when edits have left them
/// behind, and offers to update them. Once shown it stays, so that the board does not shift under the pointer.
/// Its controls' object names are "placed.status" and "placed.update".
class PlacedBanner : public QWidget {
    Q_OBJECT

public:
    PlacedBanner(CircuitEditor& editor, Workbench& workbench);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<PlayfieldDocument*> worlds() const;
    void remember(const DesignPtr& version);
    bool wasPlaced(const Design& design) const;
    void refreshSoon();
    void refresh();
    void updateRobugs();

    CircuitEditor& editor_;
    Workbench& workbench_;
    QLabel* status_;
    QPushButton* update_;
    std::vector<DesignPtr> placed_;  ///< each version of the circuit that has left the board
    DesignPtr present_;              ///< of the board; null until it is needed after an edit
    QTimer rest_;
};

}  // namespace robugs
