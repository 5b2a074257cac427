#pragma once

#include <QPointF>
#include <QRectF>

#include "core/board/shape.h"

// The board is drawn in pixels at 100% zoom.

namespace robugs {

inline constexpr double kGridStep = 16;
/// Text that shrinks with the board is left out below this zoom.
inline constexpr double kLeastScaleForText = 0.42;

inline QPointF toBoard(Point at) {
    return {at.x * kGridStep, at.y * kGridStep};
}

/// From the first grid point of a rectangle to its last, and `margin` pixels more all round.
inline QRectF toBoard(Rect area, double margin) {
    return QRectF(toBoard(Point{area.left, area.top}), toBoard(Point{area.right - 1, area.bottom - 1}))
        .adjusted(-margin, -margin, margin, margin);
}

/// The box of a chip, without the leads to its pins.
inline QRectF chipBoxOf(const PartShape& shape) {
    return toBoard(shape.body, 0).adjusted(12, 2, -12, -3);
}

inline Point nearestGridPoint(QPointF at) {
    return {qRound(at.x() / kGridStep), qRound(at.y() / kGridStep)};
}

}  // namespace robugs
