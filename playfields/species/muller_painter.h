#pragma once

#include <QPalette>
#include <QPolygonF>

#include "core/chronicle/muller_layout.h"

class QPainter;

namespace robugs {

/// Draws a layout of at least two columns into an area, with the ticks' axis under it.
class MullerPainter {
public:
    MullerPainter(const MullerLayout& layout, const QRectF& area) : layout_(layout), area_(area) {}

    double xOf(double tick) const;
    double tickAt(double x) const;
    /// Null outside the area, and where there is none.
    const MullerLayout::Band* bandAt(QPointF pixel) const;
    QPolygonF outline(const MullerLayout::Band& band) const;

    void paintBands(QPainter& painter, const QPalette& palette) const;
    /// Of the thickest bands, as far as they fit.
    void paintNames(QPainter& painter) const;
    void paintAxis(QPainter& painter, const QPalette& palette) const;

private:
    double yOf(double height) const { return area_.top() + height * area_.height(); }

    const MullerLayout& layout_;
    QRectF area_;
};

}  // namespace robugs
