#pragma once

#include <QObject>
#include <optional>

#include "playfields/tools/field_tool.h"

class QKeyEvent;

namespace robugs {

class FieldCamera;
class FieldToolbox;

/// A cell that the arrow keys move, at which the keyboard works any tool: Enter clicks, and Shift with the arrows
/// drags. It appears on Enter, or when a robug is in the hand, and goes when the mouse is used.
class FieldCursor : public QObject {
    Q_OBJECT

public:
    FieldCursor(FieldContext context, FieldCamera& camera, FieldToolbox& tools, QWidget& canvas);

    /// None while it is hidden.
    std::optional<Point> cell() const { return cell_; }
    void show(Point cell);
    void hide();
    /// False if the key is not for it. `start` is where it would appear.
    bool handleKey(const QKeyEvent& key, Point start);
    void finishDrag();
    void cancelDrag();
    void paint(QPainter& painter) const;

Q_SIGNALS:
    /// What is at the cell, in words.
    void moved(const QString& description);

private:
    void step(Point by, bool drags);
    FieldPointer pointer(Qt::MouseButton button) const;
    QString contents() const;

    FieldContext context_;
    FieldCamera& camera_;
    FieldToolbox& tools_;
    QWidget& canvas_;
    std::optional<Point> cell_;
    FieldTool* dragging_ = nullptr;
};

}  // namespace robugs
