#pragma once

#include <algorithm>
#include <bit>

#include "core/world/engine/grid.h"

namespace robugs::engine {

/// One straight look over any distance, 56 cells at a time. Its direction is data rather than a branch, because
/// headings come in no order that a processor could predict.
class Beam {
public:
    /// What ends a beam.
    struct Stops {
        const std::uint32_t* plane;
        const std::uint32_t* otherPlane;
        bool passesWalls;

        static Stops solid(const GridView& grid, bool passesWalls) { return {grid.solid, grid.fixed, passesWalls}; }
        static Stops fixed(const GridView& grid, bool passesWalls) { return {grid.fixed, grid.solid, passesWalls}; }
    };

    enum class End : std::uint8_t { Spent, Edge, Stop };

    Beam(const GridView& grid, bool wraps, Place from, unsigned heading)
        : horizontal_(-static_cast<int>(heading & 1)),
          rising_(-static_cast<int>((heading + 1) >> 1 & 1)),
          wraps_(wraps),
          across_(pick(horizontal_, from.y, from.x)),
          at_(pick(horizontal_, from.x, from.y)),
          side_(pick(horizontal_, grid.width, grid.height)),
          lineStart_(pick(horizontal_, from.y * grid.rowBits, grid.firstColumn + from.x * grid.columnBits)) {}

    int side() const { return side_; }
    /// Where the beam has got to.
    Place place() const { return Place::of({pick(horizontal_, at_, across_), pick(horizontal_, across_, at_)}); }
    bool isIn(const std::uint32_t* plane) const { return (plane[(lineStart_ + at_) >> 5] >> (at_ & 31) & 1) != 0; }

    /// Goes on to the next stop, taking the cells that it enters off `cells`.
    End advance(const Stops& stops, int& cells) {
        while (cells > 0) {
            int room = pick(rising_, side_ - 1 - at_, at_);
            if (room == 0) {
                if (!wraps_) return End::Edge;
                at_ = pick(rising_, -1, side_);
                room = side_;
            }
            const int reach = std::min({cells, room, kWindow});
            const int distance = gap(stops) + 1;
            const int covered = std::min(reach, distance);
            at_ += (covered ^ ~rising_) - ~rising_;
            cells -= covered;
            if (distance <= reach) return End::Stop;
        }
        return End::Spent;
    }

private:
    static constexpr int kWindow = 56;

    static int pick(int mask, int whereSet, int whereClear) { return whereClear ^ (mask & (whereSet ^ whereClear)); }

    // The free cells before the next stop; at least kWindow if there is none that near.
    int gap(const Stops& stops) const {
        const int byte = ((lineStart_ + at_) >> 3) - (7 & ~rising_);
        std::uint64_t bits = processor::loadWord(GridView::bytes(stops.plane) + byte);
        if (stops.passesWalls) bits &= ~processor::loadWord(GridView::bytes(stops.otherPlane) + byte);
        return pick(rising_, std::countr_zero(bits >> 1 >> (at_ & 7)), std::countl_zero(bits << (8 - (at_ & 7))));
    }

    int horizontal_;  // all ones or all zeros
    int rising_;      // likewise
    bool wraps_;
    int across_;
    int at_;
    int side_;
    int lineStart_;
};

}  // namespace robugs::engine
