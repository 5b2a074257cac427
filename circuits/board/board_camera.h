#pragma once

#include <QRectF>
#include <QTransform>

namespace robugs {

/// Which part of the board a view shows, and how large.
class BoardCamera {
public:
    double zoom() const { return zoom_; }
    /// From the board to the view.
    QTransform transform() const { return {zoom_, 0, 0, zoom_, -corner_.x() * zoom_, -corner_.y() * zoom_}; }
    QPointF toBoard(QPointF inView) const { return corner_ + inView / zoom_; }
    QRectF visible(QSizeF view) const { return {corner_, view / zoom_}; }

    /// Moves the picture by so many pixels of the view.
    void pan(QPointF pixels);
    /// What is at `inView` stays there.
    void zoomAbout(QPointF inView, double factor);
    void lookAt(QPointF centre, double zoom, QSizeF view);
    /// Centres an area of the board, as large as fits but never outsized.
    void fit(const QRectF& area, QSizeF view);

private:
    QPointF corner_{-32, -32};
    double zoom_ = 1;
};

}  // namespace robugs
