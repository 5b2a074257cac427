#include "circuits/tools/box_gesture.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"

namespace robugs {

BoxGesture::BoxGesture(BoardSession& session, QPointF corner)
    : BoardTool(session),
      before_(session.selection().parts),
      notesBefore_(session.selection().notes),
      box_(corner, corner) {}

void BoxGesture::move(const BoardPointer& pointer) {
    box_.setBottomRight(pointer.at);
    PartNames names = partsTouching(session().board(), box_.normalized());
    names.insert(before_.begin(), before_.end());
    NoteNumbers notes = notesTouching(session().board(), box_.normalized());
    notes.insert(notesBefore_.begin(), notesBefore_.end());
    session().select({std::move(names), {}, std::move(notes)});
}

void BoxGesture::release(const BoardPointer& pointer) {
    move(pointer);
    session().endGesture();
}

void BoxGesture::paint(BoardPainter& painter) const {
    painter.paintSelectionBox(box_.normalized());
}

QString BoxGesture::hint() const {
    return tr("Selects the parts and notes that the box touches.");
}

}  // namespace robugs
