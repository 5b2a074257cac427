#pragma once

#include <cstdint>

#include "playfields/tools/field_tool.h"

namespace robugs {

/// Selects robugs by click or by box, and picks one up by a double click or a drag.
class RobugSelectTool : public FieldTool {
    Q_OBJECT

public:
    using FieldTool::FieldTool;

    void press(const FieldPointer& pointer) override;
    void doubleClick(const FieldPointer& pointer) override;
    void move(const FieldPointer& pointer) override;
    void release(const FieldPointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    QString usage() const override;

Q_SIGNALS:
    void menuRequested(QPoint onScreen);

private:
    enum class Stage : std::uint8_t { Idle, Pressed, Boxing, Dragging };

    RobugId robugNear(const FieldPointer& pointer) const;
    void selectBox(const FieldPointer& pointer);

    Stage stage_ = Stage::Idle;
    FieldPointer pressedAt_;
    RobugId pressedRobug_ = 0;
};

}  // namespace robugs
