#pragma once

#include "playfields/tools/field_tool.h"

namespace robugs {

/// Takes over from the chosen tool while the hand is full: the robug is the pointer.
class RobugDropTool : public FieldTool {
    Q_OBJECT

public:
    using FieldTool::FieldTool;

    void press(const FieldPointer& pointer) override;
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::BlankCursor; }
    QString usage() const override;
};

}  // namespace robugs
