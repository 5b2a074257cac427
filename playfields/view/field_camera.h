#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <optional>

#include "core/history/frame.h"
#include "playfields/render/animation.h"
#include "playfields/render/viewport.h"

namespace robugs {

class PlayfieldDocument;

/// What one view shows of a document from moment to moment: its zoom and scroll, the robug that it tracks, and the
/// motion between ticks. It keeps the whole playfield in view until it is told to do otherwise.
class FieldCamera : public QObject {
    Q_OBJECT

public:
    explicit FieldCamera(const PlayfieldDocument& document);

    const Viewport& viewport() const { return viewport_; }
    const Animation& animation() const { return animation_; }
    /// Whether it is keeping the whole playfield in view.
    bool isFitted() const { return isFitted_; }
    /// 0 if none.
    RobugId tracked() const { return tracked_ ? tracked_->id : 0; }

    void setSize(QSize size);
    /// Pixels along the top of the view that a fitted playfield leaves free.
    void setHeadroom(int pixels);
    /// An unseen camera spends no time on motion.
    void setSeen(bool isSeen);
    void zoomAbout(QPointF pixel, double factor);
    void zoomBy(double factor);
    /// These four end any tracking.
    void lookAt(QPointF place, double zoom);
    void panBy(QPointF pixels);
    void setCentre(QPointF place);
    void fit();
    /// Keeps a robug in the middle until it dies. 0 ends the tracking.
    void track(RobugId id);
    /// Takes over the zoom and scroll of another view.
    void imitate(const FieldCamera& other);

Q_SIGNALS:
    /// The view needs painting.
    void changed();
    void trackedChanged();
    void trackedRobugLost();

private:
    void followFrame();
    void animate();
    void fitBelowHeadroom();
    void update();

    const PlayfieldDocument& document_;
    FieldIndexPtr shown_;
    Viewport viewport_;
    int headroom_ = 0;
    bool isFitted_ = true;
    bool isSeen_ = false;
    std::optional<Robug> tracked_;
    RobugId lost_ = 0;  ///< tracked until it vanished; going back in time may find it again
    Animation animation_;
    QTimer animationTimer_;
    QElapsedTimer sinceAnimated_;
};

}  // namespace robugs
