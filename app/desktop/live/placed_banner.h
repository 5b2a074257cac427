#pragma once

#include <QPointer>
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
    PlacedBanner(CircuitEditor& editor, const Workbench& workbench);

    /// The design that Place has just put in the hand. Only playfields on which it is dropped are counted and updated.
    void expectDropOf(DesignPtr design);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Catches up when the editor shows again.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A playfield that has received a drop, and each version of the circuit that has gone there.
    struct Placement {
        QPointer<PlayfieldDocument> world;
        std::vector<DesignPtr> versions;
        QString noted;  ///< the files and the number of versions that `remember` last saw

        bool includes(const Design& design) const;
        void add(const DesignPtr& version);
    };

    void noteDrop(PlayfieldDocument* world, const DesignPtr& design);
    void addPlacement(PlayfieldDocument* world, const DesignPtr& version);
    /// Across restarts, and so only between files.
    void remember();
    void recall();
    const DesignPtr& present();
    void refreshSoon();
    void refresh();
    void updateRobugs();

    CircuitEditor& editor_;
    const Workbench& workbench_;
    QLabel* status_;
    QPushButton* update_;
    std::vector<Placement> placements_;
    QList<QPointer<PlayfieldDocument>> recalled_;
    DesignPtr expected_;
    DesignPtr present_;  ///< of the board; null until it is needed after an edit
    QTimer rest_{this};
};

}  // namespace robugs
