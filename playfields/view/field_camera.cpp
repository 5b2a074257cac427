#include "playfields/view/field_camera.h"

#include <utility>

#include "playfields/playfield_document.h"
#include "playfields/transport.h"

namespace robugs {
namespace {

constexpr int kAnimationMilliseconds = 16;
constexpr double kSecondsForSingleStep = 0.18;
/// Tracking zooms in at least this far, so that the robug can be made out.
constexpr double kLeastTrackingZoom = 16;

}  // namespace

FieldCamera::FieldCamera(const PlayfieldDocument& document)
    : document_(document), shown_(document.frame().index), viewport_(shown_->playfield().map.bounds(), {640, 480}) {
    animationTimer_.setInterval(kAnimationMilliseconds);
    animationTimer_.setTimerType(Qt::PreciseTimer);
    connect(&animationTimer_, &QTimer::timeout, this, &FieldCamera::animate);
    connect(&document, &PlayfieldDocument::frameChanged, this, &FieldCamera::followFrame);
    connect(&document.transport(), &Transport::aboutToRewind, this, [this] { animation_.clear(); });
}

void FieldCamera::setSize(QSize size) {
    viewport_.setSize(size);
    update();
}

void FieldCamera::setHeadroom(int pixels) {
    headroom_ = pixels;
    update();
}

void FieldCamera::setSeen(bool isSeen) {
    isSeen_ = isSeen;
    animation_.clear();
}

void FieldCamera::zoomAbout(QPointF pixel, double factor) {
    isFitted_ = false;
    viewport_.zoomAbout(pixel, factor);
    update();
}

void FieldCamera::zoomBy(double factor) {
    zoomAbout(viewport_.pixelAt(viewport_.centre()), factor);
}

void FieldCamera::lookAt(QPointF place, double zoom) {
    viewport_.setZoom(zoom);
    setCentre(place);
}

void FieldCamera::panBy(QPointF pixels) {
    viewport_.panBy(pixels);
    setCentre(viewport_.centre());
}

void FieldCamera::setCentre(QPointF place) {
    isFitted_ = false;
    viewport_.setCentre(place);
    track(0);
}

void FieldCamera::fit() {
    isFitted_ = true;
    track(0);
}

void FieldCamera::track(RobugId id) {
    const RobugId before = tracked();
    tracked_.reset();
    lost_ = 0;
    if (const Robug* robug = id != 0 ? shown_->findRobug(id) : nullptr) {
        tracked_ = *robug;
        isFitted_ = false;
        viewport_.setZoom(std::max(viewport_.zoom(), kLeastTrackingZoom));
    }
    if (tracked() != before) Q_EMIT trackedChanged();
    update();
}

void FieldCamera::imitate(const FieldCamera& other) {
    const QSize size = viewport_.size();
    viewport_ = other.viewport_;
    isFitted_ = other.isFitted_;
    setSize(size);
}

void FieldCamera::followFrame() {
    const Frame& frame = document_.frame();
    const FieldIndexPtr before = std::exchange(shown_, frame.index);
    if (frame.playfield->map.bounds() != viewport_.world()) {
        viewport_.setWorld(frame.playfield->map.bounds());
        animation_.clear();
        isFitted_ = !tracked_;
    } else if (isSeen_ && frame.playfield->tick != before->playfield().tick) {
        if (animation_.isActive()) animation_.advance(static_cast<double>(sinceAnimated_.elapsed()) / 1000);
        animation_.play(before->playfield(), *frame.playfield, frame.events,
                        frame.isRunning ? 1 / document_.transport().speed() : kSecondsForSingleStep);
        sinceAnimated_.start();
        // Restarted, so that it paints no extra frames between those of a fast run.
        if (animation_.isActive()) animationTimer_.start();
    }
    if (const Robug* robug = tracked_ ? shown_->findRobug(tracked_->id) : nullptr) {
        tracked_ = *robug;
    } else if (tracked_) {
        const RobugId lost = tracked();
        track(0);
        lost_ = lost;
        Q_EMIT trackedRobugLost();
    } else if (lost_ != 0 && !frame.isRunning && shown_->findRobug(lost_) != nullptr) {
        track(lost_);
    }
    update();
}

void FieldCamera::animate() {
    animation_.advance(static_cast<double>(sinceAnimated_.restart()) / 1000);
    if (!animation_.isActive()) animationTimer_.stop();
    update();
}

void FieldCamera::fitBelowHeadroom() {
    viewport_.fit();
    if (viewport_.pixelsOf(viewport_.world()).top() >= 1.5 * headroom_) return;
    viewport_.setZoom(Viewport(viewport_.world(), viewport_.size() - QSize(0, headroom_)).zoom());
    viewport_.panBy({0, headroom_ / 2.0});
}

void FieldCamera::update() {
    if (isFitted_) fitBelowHeadroom();
    if (tracked_) viewport_.setCentre(animation_.placeOf(*tracked_));
    Q_EMIT changed();
}

}  // namespace robugs
