#include "playfields/render/viewport.h"

#include <algorithm>
#include <cmath>

namespace robugs {
namespace {

/// Room round a fitted playfield for its rim, as a share of the view.
constexpr double kFitMargin = 0.04;

int cellHolding(double place) {
    return static_cast<int>(std::floor(std::clamp(place, -1e8, 1e8)));
}

}  // namespace

Viewport::Viewport(Rect world, QSize size) : world_(world), size_(size) {
    fit();
}

double Viewport::fittingZoom() const {
    const double across = std::max(size_.width(), 1) / static_cast<double>(std::max(world_.width(), 1));
    const double down = std::max(size_.height(), 1) / static_cast<double>(std::max(world_.height(), 1));
    return std::min(std::min(across, down) * (1 - kFitMargin), kMaxZoom);
}

double Viewport::minZoom() const {
    return fittingZoom() / 2;
}

void Viewport::setWorld(Rect world) {
    world_ = world;
    clamp();
}

void Viewport::setSize(QSize size) {
    size_ = size;
    clamp();
}

void Viewport::setZoom(double zoom) {
    if (std::isfinite(zoom)) zoom_ = zoom;
    clamp();
}

void Viewport::setCentre(QPointF place) {
    if (std::isfinite(place.x()) && std::isfinite(place.y())) centre_ = place;
    clamp();
}

void Viewport::zoomAbout(QPointF pixel, double factor) {
    const QPointF place = placeAt(pixel);
    setZoom(zoom_ * factor);
    setCentre(centre_ + place - placeAt(pixel));
}

void Viewport::panBy(QPointF pixels) {
    setCentre(centre_ - pixels / zoom_);
}

void Viewport::fit() {
    zoom_ = fittingZoom();
    centre_ = QPointF(world_.left + world_.right, world_.top + world_.bottom) / 2;
}

QPointF Viewport::placeAt(QPointF pixel) const {
    return centre_ + (pixel - QPointF(size_.width(), size_.height()) / 2) / zoom_;
}

QPointF Viewport::pixelAt(QPointF place) const {
    return (place - centre_) * zoom_ + QPointF(size_.width(), size_.height()) / 2;
}

Point Viewport::cellAt(QPointF pixel) const {
    const QPointF place = placeAt(pixel);
    return {cellHolding(place.x()), cellHolding(place.y())};
}

QRectF Viewport::pixelsOf(Rect cells) const {
    return {pixelAt(QPointF(cells.left, cells.top)), QSizeF(cells.width(), cells.height()) * zoom_};
}

QRectF Viewport::visiblePlaces() const {
    return {placeAt({0, 0}), QSizeF(size_) / zoom_};
}

Rect Viewport::visibleCells() const {
    const QRectF places = visiblePlaces();
    const auto column = [&](int x) { return std::clamp(x, world_.left, world_.right); };
    const auto row = [&](int y) { return std::clamp(y, world_.top, world_.bottom); };
    return {column(cellHolding(places.left())), row(cellHolding(places.top())), column(-cellHolding(-places.right())),
            row(-cellHolding(-places.bottom()))};
}

void Viewport::clamp() {
    zoom_ = std::clamp(zoom_, minZoom(), kMaxZoom);
    centre_ = {std::clamp<double>(centre_.x(), world_.left, world_.right),
               std::clamp<double>(centre_.y(), world_.top, world_.bottom)};
}

}  // namespace robugs
