#include "core/trials/survivor.h"

#include <vector>

#include "core/world/world.h"

namespace robugs {

RobugId longestLived(const Playfield& playfield, std::uint64_t ticks, const Progress& progress) {
    World world(playfield);
    std::vector<RobugId> living;
    living.reserve(playfield.robugs.size());
    for (const Robug& robug : playfield.robugs) living.push_back(robug.id);
    for (std::uint64_t tick = 0; tick < ticks && living.size() > 1; ++tick) {
        report(progress, static_cast<double>(tick) / static_cast<double>(ticks));
        world.step();
        const std::vector<Point> places = world.locate(living);
        if (places.empty()) break;
        living.clear();
        for (const Point place : places)
            if (const auto robug = world.robugAt(place)) living.push_back(robug->id);
    }
    return living.empty() ? 0 : living.front();
}

}  // namespace robugs
