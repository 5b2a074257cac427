#include "playfields/robugs/robug_hand.h"

#include <QApplication>
#include <QKeyEvent>

#include "playfields/field_overlays.h"
#include "playfields/playfield_document.h"
#include "playfields/render/art.h"
#include "playfields/render/viewport.h"
#include "playfields/robugs/robug_selection.h"
#include "playfields/transport.h"

namespace robugs {

/// What a world gave up, which may differ from what its last frame showed.
struct RobugHand::Lift {
    /// Set once, on the world's thread. Read it in a later edit of that world, or once its frame includes the lift.
    std::optional<CarriedRobug> lifted;
};

CarriedRobug RobugHand::Choices::madeOn(CarriedRobug carried) const {
    Robug& robug = carried.robug;
    robug.heading = heading;
    robug.type = type.value_or(robug.type);
    robug.isProtected = isProtected.value_or(robug.isProtected);
    if (hasChosenChassis) carried.chassis = chassis;
    return carried;
}

RobugHand::~RobugHand() {
    blockSignals(true);
    putBack();
}

PlayfieldDocument* RobugHand::source() const {
    return source_;
}

void RobugHand::hold(DesignPtr design) {
    putBack();
    take({.design = std::move(design)});
}

bool RobugHand::pickUp(PlayfieldDocument& from, RobugId id) {
    putBack();
    std::optional<CarriedRobug> seen = copyRobug(from.playfield(), id);
    if (!seen) return false;
    source_ = &from;
    gesture_ = from.newGesture();
    lift_ = std::make_shared<Lift>();
    from.apply(tr("Move Robug"), [id, lift = lift_](World& world) { lift->lifted = liftRobug(world, id); }, gesture_);
    from.whenSettled(this, [this, lift = lift_] {
        if (lift == lift_) followLift();
    });
    putBack_ = [lift = lift_](World& world) {
        if (lift->lifted) returnRobug(world, *lift->lifted);
    };
    from.setLooseEnd(putBack_);
    connect(&from.transport(), &Transport::aboutToRewind, this, &RobugHand::putBack);
    connect(&from.transport(), &Transport::aboutToRun, this, &RobugHand::putBack);
    take(std::move(*seen));
    return true;
}

void RobugHand::rotate() {
    if (!carried_) return;
    choices_.heading = carried_->robug.heading = turned(carried_->robug.heading, 1);
    Q_EMIT changed();
}

void RobugHand::setType(RobugType type) {
    if (!carried_) return;
    choices_.type = carried_->robug.type = type;
    Q_EMIT changed();
}

void RobugHand::setProtected(bool isProtected) {
    if (!carried_) return;
    choices_.isProtected = carried_->robug.isProtected = isProtected;
    Q_EMIT changed();
}

void RobugHand::setChassis(const Chassis* chassis) {
    if (!carried_) return;
    choices_.hasChosenChassis = true;
    choices_.chassis = carried_->chassis = chassis != nullptr ? std::optional(*chassis) : std::nullopt;
    Q_EMIT changed();
}

void RobugHand::setReplicates(bool on) {
    replicates_ = on;
    Q_EMIT changed();
}

bool RobugHand::drop(PlayfieldDocument& onto, Point at, RobugSelection* selection, Symmetry symmetry) {
    if (!carried_ || !hasRoom(onto, at)) return false;
    const bool isHome = source_ == &onto;
    const auto land = [held = *carried_, choices = choices_, at, lift = isHome ? lift_ : nullptr, isClone = replicates_,
                       mirrors = onlyMovesOn(onto) ? Symmetry::None : symmetry](World& world) {
        if (lift && !lift->lifted) return RobugId{0};
        CarriedRobug landing = lift ? choices.madeOn(*lift->lifted) : held;
        landing.robug.at = at;
        if (!lift) landing.robug.id = 0;
        const RobugId id = isClone ? dropRobug(world, freshClone(landing)) : returnRobug(world, landing);
        dropMirrorImages(world, landing, mirrors);
        return id;
    };
    const auto select = [selection](RobugId id) {
        if (id != 0) selection->set({id});
    };
    // All that happens to the source during a carry is one step, so that no undo stops where the robug is missing.
    onto.applyThen<RobugId>(isHome ? tr("Move Robug") : tr("Place Robug"), land, selection, select,
                            isHome ? gesture_ : kNoGesture);
    const Robug& robug = carried_->robug;
    onto.overlays().echo([at,
                          look = lookOf(robug.type, *carried_->design, robug.isProtected, carried_->chassisOrNull()),
                          heading = robug.heading](QPainter& painter, const Viewport& viewport) {
        paintRobug(painter, viewport.pixelsOf(at), look, heading);
    });
    Q_EMIT dropped(&onto, carried_->design);
    if (!replicates_) letGo();
    return true;
}

void RobugHand::putBack() {
    if (!carried_) return;
    if (source_) source_->apply(tr("Move Robug"), putBack_, gesture_);
    letGo();
}

void RobugHand::followLift() {
    if (!lift_->lifted) {
        letGo();
        return;
    }
    carried_ = choices_.madeOn(*lift_->lifted);
    Q_EMIT changed();
}

bool RobugHand::hasRoom(const PlayfieldDocument& onto, Point at) const {
    const Playfield& playfield = onto.playfield();
    if (!playfield.map.contains(at) || playfield.map.at(at) == Cell::Wall) return false;
    if (source_ != &onto && playfield.robugs.size() >= kMaxRobugs) return false;
    const Robug* there = onto.index().robugAt(at);
    return there == nullptr || (source_ == &onto && there->id == carried_->robug.id);
}

bool RobugHand::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    if (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr) return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) putBack();
    return true;
}

void RobugHand::take(CarriedRobug robug) {
    choices_ = {robug.robug.heading};
    carried_ = std::move(robug);
    qApp->installEventFilter(this);
    Q_EMIT changed();
}

void RobugHand::letGo() {
    if (source_) {
        source_->setLooseEnd({});
        source_->disconnect(this);
        source_->transport().disconnect(this);
    }
    source_.clear();
    lift_.reset();
    putBack_ = {};
    carried_.reset();
    qApp->removeEventFilter(this);
    Q_EMIT changed();
}

}  // namespace robugs
