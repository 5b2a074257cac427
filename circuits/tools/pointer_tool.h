#pragma once

#include <cstdint>

#include "circuits/tools/board_tool.h"

namespace robugs {

/// Selects, and begins the gesture that suits what is under the mouse.
class PointerTool : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(PointerTool)

public:
    using BoardTool::BoardTool;

    void press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void leave() override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    enum class Under : std::uint8_t { Nothing, Pin, Part, Wire, Note, FrameCorner };

    void pressPart(const std::string& name, const BoardPointer& pointer);
    void pressNote(int note, const BoardPointer& pointer);

    Under under_ = Under::Nothing;
    Point pinPlace_;
};

}  // namespace robugs
