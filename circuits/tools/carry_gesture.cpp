#include "circuits/tools/carry_gesture.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"
#include "core/analysis/nodes.h"
#include "core/board/frames.h"
#include "core/board/gate_edits.h"
#include "core/circuit/chips.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMostGhosts = 500;

}  // namespace

AddGesture::AddGesture(BoardSession& session, PartKind kind)
    : BoardTool(session), room_(roomAround(session.board().circuit())), part_{.kind = kind} {}

AddGesture::AddGesture(BoardSession& session, Circuit chip) : AddGesture(session, PartKind::Chip) {
    Circuit holder{.chips = session.board().circuit().chips};
    part_.chip = defineChip(holder, std::move(chip));
    chips_ = std::move(holder.chips);
}

void AddGesture::move(const BoardPointer& pointer) {
    part_.at.reset();
    std::vector<Point> covered;
    addFootprint(covered, part_, chips_);
    part_.at = room_.shiftFor(covered, nearestGridPoint(pointer.at));
    const PartShape shape = shapeOf(part_, chips_);
    wire_ = shape.inputs.empty() || shape.outputs.empty() ? nullptr : wireAt(session().board(), pointer);
}

void AddGesture::release(const BoardPointer& pointer) {
    move(pointer);
    std::string name;
    const auto add = [&](Circuit& circuit) {
        circuit.chips.insert(chips_.begin(), chips_.end());
        name = addPart(circuit, part_);
        if (wire_ != nullptr) spliceInto(circuit, name, session().board().input(*wire_));
    };
    if (session().apply(tr("Add %1").arg(translated(info(part_.kind).title)), add)) session().select({{name}, {}});
}

void AddGesture::leave() {
    wire_ = nullptr;
    part_.at.reset();
}

bool AddGesture::rotateHeld() {
    if (part_.kind == PartKind::Chip) return false;
    part_.facing = turned(part_.facing, 1);
    session().clearPreview();
    return true;
}

void AddGesture::paint(BoardPainter& painter) const {
    if (wire_ != nullptr) painter.paintWireHighlight(session().board(), *wire_);
    if (part_.at) painter.paintLoosePart(part_, chips_);
}

QString AddGesture::hint() const {
    if (wire_ != nullptr) return tr("Click to put it into this wire.");
    if (part_.kind == PartKind::Chip) return tr("Click the board to put the chip down. Escape puts it back.");
    return tr("%1: click the board to put it down. The right button rotates it, Escape puts it back.")
        .arg(partTitle(part_));
}

MoveGesture::MoveGesture(BoardSession& session, const BoardPointer& pointer)
    : BoardTool(session),
      parts_(session.selection().parts),
      notes_(session.selection().notes),
      canSplice_(parts_.size() == 1 && notes_.empty() && canSplice(session.board().circuit(), *parts_.begin())),
      start_(pointer.at) {
    addContents(session.board().circuit(), parts_, notes_);
}

void MoveGesture::press(const BoardPointer& /*pointer*/) {
    dropsOnRelease_ = true;
}

void MoveGesture::move(const BoardPointer& pointer) {
    const Point shift = nearestGridPoint(pointer.at - start_);
    const Wire* wire = canSplice_ ? wireAt(session().board(), pointer) : nullptr;
    const bool isOverAnother = std::exchange(wire_, wire) != wire;
    if (std::exchange(shift_, shift) != shift || isOverAnother) show();
}

void MoveGesture::release(const BoardPointer& pointer) {
    if (!dropsOnRelease_ && !pointer.isDraggedFrom(start_)) {
        isCarried_ = true;
        // A click on an effector of a lit board asks why, and must not carry it off.
        const PartNames& parts = session().selection().parts;
        if (!session().lit().empty() && parts.size() == 1 &&
            isOutcome(session().board().circuit().parts.at(*parts.begin()).kind))
            session().endGesture();
        return;
    }
    shift_ = nearestGridPoint(pointer.at - start_);
    wire_ = canSplice_ ? wireAt(session().board(), pointer) : nullptr;
    session().apply(shift_ == Point{} ? tr("Rotate") : tr("Move"), [this](Circuit& circuit) { change(circuit); });
}

void MoveGesture::leave() {
    wire_ = nullptr;
    if (std::exchange(shift_, {}) != Point{}) show();
}

bool MoveGesture::rotateHeld() {
    quarters_ = (quarters_ + 1) % 4;
    show();
    return true;
}

void MoveGesture::paint(BoardPainter& painter) const {
    if (!needsGhosts_) return;
    if (wire_ != nullptr) painter.paintWireHighlight(session().board(), *wire_);
    for (const int number : notes_) {
        const Note& note = session().board().circuit().notes[number];
        painter.paintNote({note.at + shift_, note.text, note.size});
    }
    paintGhostWires(painter);
    int count = 0;
    for (const std::string& name : parts_) {
        painter.paintLoosePart(ghostOf(name), session().board().circuit().chips);
        if (++count == kMostGhosts) break;
    }
}

Part MoveGesture::ghostOf(const std::string& name) const {
    Part ghost = session().board().circuit().parts.at(name);
    ghost.at = ghost.at.value_or(Point{}) + shift_;
    ghost.facing = turned(ghost.facing, quarters_);
    return ghost;
}

void MoveGesture::paintGhostWires(BoardPainter& painter) const {
    const Board& board = session().board();
    const PartNames& held = parts_;
    const auto placeOf = [&](const Pin& pin) {
        return held.contains(pin.part) ? shapeOf(ghostOf(pin.part), board.circuit().chips).pins(pin.side).at(pin.index)
                                       : board.place(pin);
    };
    int count = 0;
    for (const Wire& wire : board.wires()) {
        if (!held.contains(board.parts()[wire.source].name) && !held.contains(board.parts()[wire.sink].name)) continue;
        painter.paintLooseWire(placeOf(board.output(wire)), toBoard(placeOf(board.input(wire)).at));
        if (++count == kMostGhosts) break;
    }
}

QString MoveGesture::hint() const {
    return tr("Click to put it down. The right button rotates it, Escape puts it back, Delete removes it.");
}

QString MoveGesture::cue() const {
    return isCarried_ ? tr("Picked up. Click to put down, or Escape to let go. It stays selected.") : QString();
}

void MoveGesture::change(Circuit& circuit) const {
    moveNotes(circuit, notes_, moveParts(circuit, parts_, shift_));
    if (wire_ != nullptr) spliceInto(circuit, *parts_.begin(), session().board().input(*wire_));
    rotateParts(circuit, session().selection().parts, quarters_);
}

void MoveGesture::show() {
    needsGhosts_ = !session().preview([this](Circuit& circuit) { change(circuit); });
    if (needsGhosts_) session().clearPreview();
}

}  // namespace robugs
