#include "circuits/board/board_camera.h"

#include "circuits/render/board_space.h"
#include "core/circuit/circuit.h"

namespace robugs {
namespace {

constexpr double kLeastBoardZoom = 0.005;
constexpr double kMostBoardZoom = 4;
constexpr double kMostFittedZoom = 1.25;

}  // namespace

void BoardCamera::pan(QPointF pixels) {
    constexpr double kFarthest = 1.1 * kMaxBoardCoordinate * kGridStep;
    corner_ -= pixels / zoom_;
    corner_ = {std::clamp(corner_.x(), -kFarthest, kFarthest), std::clamp(corner_.y(), -kFarthest, kFarthest)};
}

void BoardCamera::zoomAbout(QPointF inView, double factor) {
    corner_ = toBoard(inView);
    zoom_ = std::clamp(zoom_ * factor, kLeastBoardZoom, kMostBoardZoom);
    pan(inView);
}

void BoardCamera::lookAt(QPointF centre, double zoom, QSizeF view) {
    zoom_ = std::clamp(zoom, kLeastBoardZoom, kMostBoardZoom);
    corner_ = centre;
    pan({view.width() / 2, view.height() / 2});
}

void BoardCamera::fit(const QRectF& area, QSizeF view) {
    lookAt(area.center(), std::min({view.width() / area.width(), view.height() / area.height(), kMostFittedZoom}),
           view);
}

}  // namespace robugs
