#pragma once

#include "circuits/tools/board_tool.h"

namespace robugs {

/// Adds the parts and notes that a dragged box touches to the selection.
class BoxGesture : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(BoxGesture)

public:
    BoxGesture(BoardSession& session, QPointF corner);

    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;

private:
    PartNames before_;
    NoteNumbers notesBefore_;
    QRectF box_;
};

}  // namespace robugs
