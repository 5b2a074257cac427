#pragma once

#include <QPointF>
#include <QRgb>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/rules/events.h"
#include "core/world/playfield.h"

class QPainter;

namespace robugs {

struct Scenery;
class Viewport;

/// Where a robug is drawn: the place of its middle, and its heading in degrees clockwise from north.
struct Pose {
    QPointF place;
    double angle = 0;
    bool isMidStride = false;
};

/// What moves between ticks: robugs and missiles that glide and turn, and the brief effects of events. It has no clock
/// of its own. A view calls play() for each new snapshot, and advance() for each frame while isActive().
class Animation {
public:
    /// Starts showing the change from one snapshot to the next, which is to last `seconds`. Things glide only if the
    /// two are one tick apart, there is time to see it and they are not too many; effects show in any case. It keeps
    /// no reference to its arguments.
    void play(const Playfield& before, const Playfield& after, std::span<const Event> events, double seconds);
    void advance(double seconds);
    /// False once there is nothing more to show, so that the view can stop its timer.
    bool isActive() const;
    /// Ends everything at once: for an undo or a reset.
    void clear();

    /// The place of the middle of a robug as it is drawn now, for a view that tracks it.
    QPointF placeOf(const Robug& robug) const;

    /// Empty for a robug that stands squarely in its cell.
    std::optional<Pose> poseOf(const Robug& robug) const;
    /// How many cells short of its own a missile is drawn.
    double lagOf(const Missile& missile, const Playfield& playfield) const;
    void paintEffects(QPainter& painter, const Viewport& viewport, const Scenery& scenery) const;

private:
    struct Glide {
        Point to;
        Point step;
        int quarters;
    };
    struct Effect {
        EventKind kind;
        Point at;
        Point shotFrom;  ///< `at` if it was no shot, or its start is unknown
        QRgb colour;
        double age;
    };

    void addEffects(const Playfield& before, std::span<const Event> events);
    /// The share of the glide that is still to come.
    double remaining() const { return glideLeft_ > 0 ? glideLeft_ / glideSeconds_ : 0; }

    std::unordered_map<RobugId, Glide> glides_;
    std::vector<Effect> effects_;
    double glideSeconds_ = 0;
    double glideLeft_ = 0;
};

}  // namespace robugs
