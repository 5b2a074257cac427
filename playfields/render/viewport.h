#pragma once

#include <QPointF>
#include <QRectF>
#include <QSize>

#include "core/base/geometry.h"

namespace robugs {

/// Which part of a playfield a view shows, as a plain value. Pixels are the widget's own, whatever the screen's scale.
/// A *place* is measured in cells: cell (3, 4) runs from place (3, 4) to (4, 5). Every change keeps the zoom within
/// its limits and the playfield in sight.
class Viewport {
public:
    static constexpr double kMaxZoom = 96;

    Viewport() = default;
    /// Shows the whole playfield.
    Viewport(Rect world, QSize size);

    Rect world() const { return world_; }
    QSize size() const { return size_; }
    /// Pixels to a cell.
    double zoom() const { return zoom_; }
    /// The place in the middle of the view.
    QPointF centre() const { return centre_; }
    /// The zoom at which the whole playfield just shows, and the least that is allowed, which is half of that.
    double fittingZoom() const;
    double minZoom() const;

    void setWorld(Rect world);
    void setSize(QSize size);
    void setZoom(double zoom);
    void setCentre(QPointF place);
    /// Multiplies the zoom, keeping the place under `pixel` where it is.
    void zoomAbout(QPointF pixel, double factor);
    /// Moves the picture by so many pixels, as a dragging hand does.
    void panBy(QPointF pixels);
    void fit();

    QPointF placeAt(QPointF pixel) const;
    QPointF pixelAt(QPointF place) const;
    /// It may be off the map.
    Point cellAt(QPointF pixel) const;
    QRectF pixelsOf(Rect cells) const;
    QRectF pixelsOf(Point cell) const { return pixelsOf(Rect::spanning(cell, cell)); }
    /// The places that the view covers, on the map or off it.
    QRectF visiblePlaces() const;
    /// The cells of the map that show, wholly or in part.
    Rect visibleCells() const;

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    void clamp();

    Rect world_{0, 0, 2, 2};
    QSize size_{0, 0};
    double zoom_ = 16;
    QPointF centre_{1, 1};
};

}  // namespace robugs
