#pragma once

#include <QObject>
#include <QPointF>

#include "playfields/field_context.h"
#include "playfields/render/viewport.h"

class QPainter;

namespace robugs {

/// Where the mouse is on a playfield, which may be off the map.
struct FieldPointer {
    QPointF place;
    Point cell;
    QPoint onScreen;
    double zoom = 1;
    Qt::MouseButton button = Qt::NoButton;  ///< the one that began the gesture
    bool hasShift = false;
};

/// What the left and right buttons do on a playfield. A gesture is a press, any moves, and a release or a cancel.
class FieldTool : public QObject {
    Q_OBJECT

public:
    explicit FieldTool(FieldContext context) : context_(context) {}

    virtual void press(const FieldPointer& pointer) = 0;
    /// In place of the second press.
    virtual void doubleClick(const FieldPointer& pointer) { press(pointer); }
    virtual void move(const FieldPointer& /*pointer*/) {}
    virtual void release(const FieldPointer& /*pointer*/) {}
    virtual void cancel() {}

    /// Draws over the playfield what the gesture, or else a click at `pointer`, would do.
    virtual void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// For the status bar: what the mouse does with this tool.
    virtual QString usage() const = 0;

Q_SIGNALS:
    /// Why nothing happened.
    void declined(const QString& why);

protected:
    const FieldContext& context() const { return context_; }

private:
    FieldContext context_;
};

}  // namespace robugs
