#include "circuits/tools/wire_gesture.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"

namespace robugs {

WireGesture::WireGesture(BoardSession& session, Pin first, Grip grip, const BoardPointer& pointer)
    : BoardTool(session), first_(std::move(first)), grip_(grip), start_(pointer.at), end_(pointer.at) {
    if (grip != Grip::Iron && first_.side == PinSide::Input) heldSource_ = sourceOf(session.board().circuit(), first_);
}

void WireGesture::press(const BoardPointer& /*pointer*/) {
    moved_ = true;
}

void WireGesture::move(const BoardPointer& pointer) {
    moved_ = moved_ || pointer.isDraggedFrom(start_);
    if (!moved_) return;
    const auto before = std::pair(target_, outcome());
    aim(pointer);
    if (before == std::pair(target_, outcome())) return;
    // A joining gate may push parts aside, which must not happen under the mouse.
    previewed_ = outcome() != Outcome::Nothing && !needsGate() &&
                 session().preview([this](Circuit& circuit) { change(circuit); });
    if (!previewed_) session().clearPreview();
}

void WireGesture::release(const BoardPointer& pointer) {
    aim(pointer);
    const bool stayedPut = grip_ == Grip::Wire ? !moved_ : !moved_ || target_ == first_;
    if (stayedPut && !clicked_) {
        clicked_ = true;
        heldSource_.clear();
        target_.reset();
        if (grip_ == Grip::Wire) session().endGesture();
        return;
    }
    const auto apply = [this](const QString& label) {
        session().apply(label, [this](Circuit& circuit) { change(circuit); });
    };
    switch (outcome()) {
    case Outcome::Join: apply(tr("Add Wire")); break;
    case Outcome::MoveEnd:
    case Outcome::MoveStart: apply(tr("Move Wire")); break;
    case Outcome::Unplug: apply(tr("Delete Wire")); break;
    case Outcome::Nothing:
        session().endGesture();
        if (target_ && target_ != first_) Q_EMIT session().refused(tr("a wire joins an output to an input"));
        break;
    }
}

void WireGesture::paint(BoardPainter& painter) const {
    const Board& board = session().board();
    if (grip_ == Grip::Wire && !moved_) return;
    const PinPlace anchor = board.place(moved_ ? board.outputNamed(heldSource_).value_or(first_) : first_);
    if (moved_ && !(previewed_ && target_)) painter.paintLooseWire(anchor, end_);
    painter.paintPinDot(anchor.at);
    if (target_ && outcome() != Outcome::Nothing) painter.paintPinRing(board.place(*target_).at);
}

QString WireGesture::hint() const {
    if (!heldSource_.empty()) return tr("Drop the wire on another pin, or on the bare board to remove it.");
    if (first_.side == PinSide::Input) return tr("Now choose an output. Escape cancels.");
    if (!session().document().offers(PartKind::Or)) return tr("Now choose an input.");
    return tr("Now choose an input. If it has a wire already, an OR gate joins the two.");
}

void WireGesture::aim(const BoardPointer& pointer) {
    const Board& board = session().board();
    const bool seeksInput = first_.side == PinSide::Output || !heldSource_.empty();
    end_ = pointer.at;
    target_ = dropTargetAt(board, pointer, seeksInput ? PinSide::Input : PinSide::Output);
    if (!target_ && !heldSource_.empty() && partAt(board, pointer) != nullptr)
        target_ = dropTargetAt(board, pointer, PinSide::Output);
    const Wire* wire = wireAt(board, pointer);
    overNothing_ = !target_ && (wire == nullptr || board.input(*wire) != first_);
}

WireGesture::Outcome WireGesture::outcome() const {
    const bool pullsWire = !heldSource_.empty();
    if (!target_) return pullsWire && overNothing_ ? Outcome::Unplug : Outcome::Nothing;
    if (target_->side != first_.side) return grip_ == Grip::Wire ? Outcome::MoveStart : Outcome::Join;
    return pullsWire && target_ != first_ ? Outcome::MoveEnd : Outcome::Nothing;
}

bool WireGesture::needsGate() const {
    if (!target_ || outcome() == Outcome::MoveStart || !session().document().offers(PartKind::Or)) return false;
    return !sourceOf(session().board().circuit(), target_->side == PinSide::Input ? *target_ : first_).empty();
}

void WireGesture::change(Circuit& circuit) const {
    if (outcome() != Outcome::Join) disconnectWire(circuit, first_);
    if (!target_) return;
    if (target_->side == PinSide::Output)
        session().plug(circuit, session().board().sourceName(*target_), first_);
    else
        session().plug(circuit, heldSource_.empty() ? session().board().sourceName(first_) : heldSource_, *target_);
}

}  // namespace robugs
