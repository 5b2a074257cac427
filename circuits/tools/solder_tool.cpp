#include "circuits/tools/solder_tool.h"

#include "circuits/board/board_session.h"
#include "circuits/render/board_painter.h"
#include "circuits/tools/wire_gesture.h"

namespace robugs {

void SolderTool::press(const BoardPointer& pointer) {
    leave();
    if (const std::optional<Pin> pin = pinFor(pointer))
        session().beginGesture(std::make_shared<WireGesture>(session(), *pin, WireGesture::Grip::Iron, pointer));
}

void SolderTool::move(const BoardPointer& pointer) {
    leave();
    if (const std::optional<Pin> pin = pinFor(pointer)) pinPlace_ = session().board().place(*pin).at;
}

void SolderTool::leave() {
    pinPlace_.reset();
}

void SolderTool::paint(BoardPainter& painter) const {
    if (pinPlace_) painter.paintPinRing(*pinPlace_);
}

QString SolderTool::hint() const {
    return tr("Click an output and an input, in either order, to join them.");
}

std::optional<Pin> SolderTool::pinFor(const BoardPointer& pointer) const {
    if (auto pin = dropTargetAt(session().board(), pointer, PinSide::Output)) return pin;
    return dropTargetAt(session().board(), pointer, PinSide::Input);
}

}  // namespace robugs
