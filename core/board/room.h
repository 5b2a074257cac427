#pragma once

#include <span>
#include <vector>

#include "core/base/geometry.h"

namespace robugs {

/// Finds room on the board between parts that stay where they are.
class Room {
public:
    /// The centres of the parts that stay.
    explicit Room(std::vector<Point> taken);

    bool isFree(Point centre) const;
    /// A shift, as near to `wanted` as can be found, that leaves a group of parts on the board and on no other part.
    Point shiftFor(std::span<const Point> group, Point wanted) const;

private:
    std::vector<Point> taken_;  // sorted
};

/// The smallest rectangle that holds all the points. There must be one.
Rect boundsOf(std::span<const Point> points);

}  // namespace robugs
