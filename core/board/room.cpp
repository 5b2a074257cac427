#include "core/board/room.h"

#include <algorithm>

#include "core/board/shape.h"

namespace robugs {
namespace {

std::vector<Point> nudgesNearestFirst() {
    constexpr int kFarthest = 2 * kPartPitch;
    std::vector<Point> nudges;
    for (int y = kFarthest; y >= -kFarthest; --y)
        for (int x = kFarthest; x >= -kFarthest; --x) nudges.push_back({x, y});
    // Stacking parts keeps their pins clear, so up and down count as nearer than sideways.
    std::ranges::stable_sort(nudges, {}, [](Point nudge) { return 3 * nudge.x * nudge.x + 2 * nudge.y * nudge.y; });
    return nudges;
}

}  // namespace

Room::Room(std::vector<Point> taken) : taken_(std::move(taken)) {
    std::ranges::sort(taken_);
}

bool Room::isFree(Point centre) const {
    for (int x = centre.x - kPartPitch + 1; x < centre.x + kPartPitch; ++x) {
        const auto next = std::ranges::upper_bound(taken_, Point{x, centre.y - kPartPitch});
        if (next != taken_.end() && *next < Point{x, centre.y + kPartPitch}) return false;
    }
    return true;
}

Point Room::shiftFor(std::span<const Point> group, Point wanted) const {
    if (group.empty()) return wanted;
    const Rect bounds = boundsOf(group);
    const Rect onBoard{-kMaxBoardCoordinate - bounds.left, -kMaxBoardCoordinate - bounds.top,
                       kMaxBoardCoordinate - bounds.right + 2, kMaxBoardCoordinate - bounds.bottom + 2};
    wanted = {std::clamp(wanted.x, onBoard.left, onBoard.right - 1),
              std::clamp(wanted.y, onBoard.top, onBoard.bottom - 1)};
    const auto fits = [&](Point shift) {
        return onBoard.contains(shift) && std::ranges::all_of(group, [&](Point at) { return isFree(at + shift); });
    };

    static const std::vector<Point> nudges = nudgesNearestFirst();
    for (const Point nudge : nudges)
        if (fits(wanted + nudge)) return wanted + nudge;

    const int towardsMiddle = bounds.top + wanted.y > kMaxBoardCoordinate / 2 ? -1 : 1;
    const Point stride{0, towardsMiddle * (bounds.height() / 2 + kPartPitch)};
    for (Point shift = wanted; onBoard.contains(shift); shift = shift + stride)
        if (fits(shift)) return shift;
    return wanted;
}

Rect boundsOf(std::span<const Point> points) {
    Rect bounds = Rect::spanning(points.front(), points.front());
    for (const Point point : points) bounds = enclosing(bounds, Rect::spanning(point, point));
    return bounds;
}

}  // namespace robugs
