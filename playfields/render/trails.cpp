#include "playfields/render/trails.h"

namespace robugs {

void Trails::follow(const Scene& scene, const RobugColouring& colouring) {
    // Past these, trails are shorter, and then none: they would only hide one another.
    constexpr std::size_t kMostStretches = 200'000;
    constexpr std::size_t kMostFollowed = 50'000;
    const std::uint64_t tick = scene.playfield.tick;
    if (tick < tick_ || tick - tick_ >= kTicks) *this = {};
    if (tick == tick_ && !places_.empty()) return;
    const auto elapsed = static_cast<int>(std::min<std::uint64_t>(tick - tick_, kTicks));
    tick_ = tick;
    std::size_t inSight = 0;
    scene.index.robugPlaces().forEachInside(scene.cells, [&](std::size_t /*i*/) { ++inSight; });
    const std::unordered_map<RobugId, Point> before = std::exchange(places_, {});
    scene.index.forEachRobug(inSight <= kMostFollowed ? scene.cells : Rect(), [&](const Robug& robug) {
        places_.emplace(robug.id, robug.at);
        const auto was = before.find(robug.id);
        if (was == before.end() || was->second == robug.at) return;
        const Point way = robug.at - was->second;
        const bool wentStraight = (way.x == 0 || way.y == 0) && std::abs(way.x + way.y) == elapsed;
        stretches_.push_back({was->second, wentStraight ? robug.at : was->second, colouring.body(robug), tick});
    });
    while (!stretches_.empty() && (stretches_.size() > kMostStretches || tick - stretches_.front().tick >= kTicks))
        stretches_.pop_front();
}

}  // namespace robugs
