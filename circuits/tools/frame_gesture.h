#pragma once

#include "circuits/tools/board_tool.h"

namespace robugs {

/// Drags the lower right corner of a frame.
class FrameGesture : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(FrameGesture)

public:
    FrameGesture(BoardSession& session, int frame, QPointF start);

    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::SizeFDiagCursor; }

private:
    int number_;
    QPointF start_;
    Note frame_;
};

}  // namespace robugs
