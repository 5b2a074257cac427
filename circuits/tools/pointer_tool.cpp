#include "circuits/tools/pointer_tool.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"
#include "circuits/tools/box_gesture.h"
#include "circuits/tools/carry_gesture.h"
#include "circuits/tools/frame_gesture.h"
#include "circuits/tools/wire_gesture.h"

namespace robugs {

void PointerTool::press(const BoardPointer& pointer) {
    const Board& board = session().board();
    leave();
    if (const std::optional<Pin> pin = pinAt(board, pointer)) {
        session().beginGesture(std::make_shared<WireGesture>(session(), *pin, WireGesture::Grip::Pin, pointer));
    } else if (const BoardPart* part = partAt(board, pointer)) {
        pressPart(std::string(part->name), pointer);
    } else if (const Wire* wire = wireAt(board, pointer)) {
        session().select({{}, board.input(*wire)});
        session().beginGesture(
            std::make_shared<WireGesture>(session(), board.input(*wire), WireGesture::Grip::Wire, pointer));
    } else if (const std::optional<int> frame = frameCornerAt(board, pointer)) {
        session().beginGesture(std::make_shared<FrameGesture>(session(), *frame, pointer.at));
    } else if (const std::optional<int> note = noteAt(board, pointer)) {
        pressNote(*note, pointer);
    } else {
        if (!pointer.extendsSelection()) session().select({});
        session().beginGesture(std::make_shared<BoxGesture>(session(), pointer.at));
    }
}

void PointerTool::pressPart(const std::string& name, const BoardPointer& pointer) {
    PartNames names = session().selection().parts;
    if (pointer.extendsSelection()) {
        if (names.erase(name) == 0) names.insert(name);
        session().select({std::move(names), {}, session().selection().notes});
        return;
    }
    if (!names.contains(name)) session().select({{name}, {}});
    session().beginGesture(std::make_shared<MoveGesture>(session(), pointer));
}

void PointerTool::pressNote(int note, const BoardPointer& pointer) {
    NoteNumbers notes = session().selection().notes;
    if (pointer.extendsSelection()) {
        if (notes.erase(note) == 0) notes.insert(note);
        session().select({session().selection().parts, {}, std::move(notes)});
        return;
    }
    if (!notes.contains(note)) session().select({{}, {}, {note}});
    session().beginGesture(std::make_shared<MoveGesture>(session(), pointer));
}

void PointerTool::move(const BoardPointer& pointer) {
    const Board& board = session().board();
    if (const std::optional<Pin> pin = pinAt(board, pointer)) {
        under_ = Under::Pin;
        pinPlace_ = board.place(*pin).at;
    } else if (partAt(board, pointer) != nullptr) {
        under_ = Under::Part;
    } else if (wireAt(board, pointer) != nullptr) {
        under_ = Under::Wire;
    } else if (frameCornerAt(board, pointer)) {
        under_ = Under::FrameCorner;
    } else {
        under_ = noteAt(board, pointer) ? Under::Note : Under::Nothing;
    }
}

void PointerTool::leave() {
    under_ = Under::Nothing;
}

void PointerTool::paint(BoardPainter& painter) const {
    if (under_ == Under::Pin) painter.paintPinRing(pinPlace_);
}

QString PointerTool::hint() const {
    switch (under_) {
    case Under::Pin: return tr("Drag to another pin to wire the two.");
    case Under::Part:
        if (session().document().bench() != nullptr)
            return tr("Click a detector or an input pin to switch it, or an effector to ask why. Shift-click selects.");
        if (!session().lit().empty())
            return tr("Click an effector to ask why. Drag a part to move it. Right-click explains.");
        return tr(
            "Click or drag to move it. Shift-click selects, double-click labels it or opens a chip, right-click "
            "explains.");
    case Under::Wire:
        return tr("Click to select this wire, or drag it to another pin. Then L shows it by name, and I inverts it.");
    case Under::Note:
        return tr(
            "Click or drag to move this note, or this frame with its parts. Shift-click selects, double-click edits.");
    case Under::FrameCorner: return tr("Drag to resize this frame.");
    case Under::Nothing: break;
    }
    return tr("Drag to select parts. The wheel zooms, and the right or middle button pans.");
}

Qt::CursorShape PointerTool::cursor() const {
    if (under_ == Under::Pin) return Qt::CrossCursor;
    if (under_ == Under::FrameCorner) return Qt::SizeFDiagCursor;
    return under_ == Under::Nothing ? Qt::ArrowCursor : Qt::OpenHandCursor;
}

}  // namespace robugs
