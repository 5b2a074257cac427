#pragma once

#include <QPointF>
#include <span>

#include "core/world/events.h"
#include "core/world/playfield.h"

namespace robugs {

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
};

}  // namespace robugs
