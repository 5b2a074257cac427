#pragma once

#include <deque>
#include <unordered_map>

#include "playfields/render/life_colours.h"
#include "playfields/render/scene.h"

namespace robugs {

/// Where the robugs in sight have lately been. It knows only the frames that it was shown, and joins two places only
/// where there is one way between them, so a fast run leaves footprints in place of lines.
class Trails {
public:
    /// Call it for each frame. Going back in time starts afresh.
    void follow(const Scene& scene, const RobugColouring& colouring);

    /// Calls `draw(from, to, tint, isNewest)` for each stretch, oldest first. Its cells share a row or a column.
    template <class Draw>
    void forEach(const Draw& draw) const {
        for (const Stretch& stretch : stretches_) {
            const auto age = static_cast<unsigned>(tick_ - stretch.tick);
            draw(stretch.from, stretch.to, Tint{stretch.colour, kFreshWeight * (kTicks - age) / kTicks}, age == 0);
        }
    }

private:
    static constexpr unsigned kTicks = 40;
    static constexpr unsigned kFreshWeight = 190;

    struct Stretch {
        Point from;
        Point to;
        QRgb colour;
        std::uint64_t tick;
    };

    std::deque<Stretch> stretches_;
    std::unordered_map<RobugId, Point> places_;
    std::uint64_t tick_ = 0;
};

}  // namespace robugs
