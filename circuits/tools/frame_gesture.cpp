#include "circuits/tools/frame_gesture.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"
#include "core/board/frames.h"

namespace robugs {

FrameGesture::FrameGesture(BoardSession& session, int frame, QPointF start)
    : BoardTool(session), number_(frame), start_(start), frame_(session.board().circuit().notes[frame]) {}

void FrameGesture::move(const BoardPointer& pointer) {
    const Point size = session().board().circuit().notes[number_].size + nearestGridPoint(pointer.at - start_);
    frame_.size = {std::max(size.x, kSmallestFrame.x), std::max(size.y, kSmallestFrame.y)};
}

void FrameGesture::release(const BoardPointer& pointer) {
    move(pointer);
    session().apply(tr("Resize Frame"), [this](Circuit& circuit) { circuit.notes[number_] = frame_; });
}

void FrameGesture::paint(BoardPainter& painter) const {
    painter.paintSelectionBox(toBoard(noteArea(frame_), 0));
}

QString FrameGesture::hint() const {
    return tr("The parts that lie in the frame will move with it.");
}

}  // namespace robugs
