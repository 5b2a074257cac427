#pragma once

#include "playfields/tools/symmetric_tool.h"

namespace robugs {

/// Takes over from the chosen tool while the hand is full: the robug is the pointer.
class RobugDropTool : public SymmetricTool {
    Q_OBJECT

public:
    using SymmetricTool::SymmetricTool;

    void press(const FieldPointer& pointer) override;
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::BlankCursor; }
    QString usage() const override;
};

}  // namespace robugs
