#pragma once

#include <QObject>
#include <QPointer>
#include <optional>

#include "core/history/carried_robug.h"
#include "core/history/frame.h"

namespace robugs {

class PlayfieldDocument;
class RobugSelection;

/// The robug that the pointer carries, from a circuit board or from one playfield to another. A program has one hand.
/// A robug that was picked up is never lost: however the carry ends, short of a drop, it goes back.
class RobugHand : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("playfields/playfield_document.h")

public:
    ~RobugHand() override;

    /// Null when the hand is empty.
    const CarriedRobug* carried() const { return carried_ ? &*carried_ : nullptr; }
    /// The playfield that the carried robug was picked up from, if any.
    PlayfieldDocument* source() const;

    /// Holds a new social robug of a design, for Place.
    void hold(DesignPtr design);
    /// Lifts a robug out of its world. The hand holds it at once, as the frame shows it, and empties again if it
    /// turns out to have died since. False if the frame does not have it.
    bool pickUp(PlayfieldDocument& from, RobugId id);
    /// A quarter clockwise.
    void rotate();
    void setType(RobugType type);
    void setProtected(bool isProtected);
    /// Null is none.
    void setChassis(const Chassis* chassis);

    /// With Replicate on, a drop leaves a clone and the hand stays full.
    bool replicates() const { return replicates_; }
    void setReplicates(bool on);

    /// False if the frame shows no room at `at`, in which case the hand stays full. If the cell is taken by the time
    /// that the robug lands, it goes to the nearest free one, but a clone is left out. Then `selection` selects it.
    /// Unless it is only being moved, clones land at the images of `at` too.
    bool drop(PlayfieldDocument& onto, Point at, RobugSelection* selection = nullptr,
              Symmetry symmetry = Symmetry::None);
    /// Whether a drop there would leave it with no more robugs than before the pick-up.
    bool onlyMovesOn(const PlayfieldDocument& onto) const { return source() == &onto && !replicates_; }
    /// Empties the hand. A robug that was picked up goes back as it was, to its cell or the nearest free one.
    void putBack();

Q_SIGNALS:
    void changed();
    /// A robug of this design is on its way into a playfield.
    void dropped(robugs::PlayfieldDocument* onto, const robugs::DesignPtr& design);

protected:
    /// Escape empties the hand wherever the focus is.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Lift;
    /// What the user has made of the robug in the hand.
    struct Choices {
        Heading heading = Heading::North;
        std::optional<RobugType> type;
        std::optional<bool> isProtected;
        bool hasChosenChassis = false;
        std::optional<Chassis> chassis;

        CarriedRobug madeOn(CarriedRobug carried) const;
    };

    void followLift();
    bool hasRoom(const PlayfieldDocument& onto, Point at) const;
    void take(CarriedRobug robug);
    void letGo();

    std::optional<CarriedRobug> carried_;
    Choices choices_;
    QPointer<PlayfieldDocument> source_;
    std::shared_ptr<Lift> lift_;
    Edit putBack_;
    Gesture gesture_ = kNoGesture;  ///< of the source, so that lifting and dropping are one step there
    bool replicates_ = false;
};

}  // namespace robugs
