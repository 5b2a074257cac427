#include "playfields/robug_hand.h"

#include <QApplication>
#include <QKeyEvent>

#include "playfields/playfield_document.h"

namespace robugs {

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
    gesture_ = from.newGesture();
    auto lifted = from.applyAndWait<std::optional<CarriedRobug>>(
        tr("Move Robug"), [id](World& world) { return liftRobug(world, id); }, gesture_);
    if (!lifted) return false;
    source_ = &from;
    putBack_ = [robug = *lifted](World& world) { returnRobug(world, robug); };
    from.setLooseEnd(putBack_);
    connect(&from, &PlayfieldDocument::aboutToRewind, this, &RobugHand::putBack);
    connect(&from, &PlayfieldDocument::aboutToRun, this, &RobugHand::putBack);
    take(std::move(*lifted));
    return true;
}

void RobugHand::rotate() {
    if (!carried_) return;
    carried_->robug.heading = turned(carried_->robug.heading, 1);
    Q_EMIT changed();
}

void RobugHand::setType(RobugType type) {
    if (!carried_) return;
    carried_->robug.type = type;
    Q_EMIT changed();
}

void RobugHand::setProtected(bool isProtected) {
    if (!carried_) return;
    carried_->robug.isProtected = isProtected;
    Q_EMIT changed();
}

void RobugHand::setReplicates(bool on) {
    replicates_ = on;
    Q_EMIT changed();
}

RobugId RobugHand::drop(PlayfieldDocument& onto, Point at) {
    if (!carried_) return 0;
    CarriedRobug dropped = *carried_;
    dropped.robug.at = at;
    const bool isMove = source_ == &onto && !replicates_;
    if (!isMove) dropped.robug.id = 0;
    if (replicates_) {
        dropped.robug.memory = {};
        dropped.robug.hunger = 0;
    }
    // All that happens to the source during a carry is one step, so that no undo stops where the robug is missing.
    const auto id = onto.applyAndWait<RobugId>(
        source_ == &onto ? tr("Move Robug") : tr("Place Robug"),
        [dropped](World& world) { return dropRobug(world, dropped); }, source_ == &onto ? gesture_ : kNoGesture);
    if (id != 0 && !replicates_) letGo();
    return id;
}

void RobugHand::putBack() {
    if (!carried_) return;
    if (source_) {
        source_->apply(tr("Move Robug"), putBack_, gesture_);
        source_->settle();
    }
    letGo();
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
    carried_ = std::move(robug);
    qApp->installEventFilter(this);
    Q_EMIT changed();
}

void RobugHand::letGo() {
    if (source_) {
        source_->setLooseEnd({});
        source_->disconnect(this);
    }
    source_.clear();
    putBack_ = {};
    carried_.reset();
    qApp->removeEventFilter(this);
    Q_EMIT changed();
}

}  // namespace robugs
