#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <vector>

#include "core/circuit/design.h"
#include "core/rules/robug.h"

class QLabel;
class QPushButton;

namespace robugs {

class CircuitEditor;
class PlayfieldDocument;
class Workbench;

/// The strip above a circuit that has been placed. Placed robugs are copies, so it says when edits have left them
/// behind, and offers to update them. It lights the board as one of them. Once shown it stays, so that the board does
/// not shift under the pointer. Its controls' object names are "placed.status" and "placed.update".
class PlacedBanner : public QWidget {
    Q_OBJECT

public:
    PlacedBanner(CircuitEditor& editor, const Workbench& workbench);

    /// The design that Place has just put in the hand. Only playfields on which it is dropped are counted and updated.
    void expectDropOf(DesignPtr design);
    /// Takes a playfield back to the tick of the last drop, updates the robugs and runs it; with null, each that has
    /// any. False if there was none.
    bool runAgain(const PlayfieldDocument* world);
    /// Lights the board as that robug from now on. False unless it has a circuit that was placed from here.
    bool follow(PlayfieldDocument& world, RobugId robug);
    /// That of the robug which lights the board, or else any playfield that has had a drop, or null.
    PlayfieldDocument* world() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Catches up when the editor shows again.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A playfield that has received a drop, and each version of the circuit that has gone there.
    struct Placement {
        QPointer<PlayfieldDocument> world;
        std::vector<DesignPtr> versions;
        QString noted;           ///< the files and the number of versions that `remember` last saw
        std::uint64_t tick = 0;  ///< of the last drop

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
    void updateRobugs(const PlayfieldDocument* only);
    void followAnyRobug();
    void light();

    CircuitEditor& editor_;
    const Workbench& workbench_;
    QLabel* status_;
    QPushButton* update_;
    std::vector<Placement> placements_;
    QList<QPointer<PlayfieldDocument>> recalled_;
    QPointer<PlayfieldDocument> followedWorld_;
    RobugId followed_ = 0;
    bool hasCountedAny_ = false;
    DesignPtr expected_;
    DesignPtr present_;  ///< of the board; null until it is needed after an edit
    QTimer rest_{this};
};

}  // namespace robugs
