#pragma once

#include <algorithm>
#include <bit>

#include "core/engine/grid.h"

namespace robugs::engine {

/// What ends a beam: a bit of `plane`. If it is in `otherPlane` too, that is a wall.
struct Stops {
    const std::uint32_t* plane;
    const std::uint32_t* otherPlane;
    bool passesWalls;

    static Stops solid(const GridView& grid, bool passesWalls) { return {grid.solid, grid.fixed, passesWalls}; }
    static Stops fixed(const GridView& grid, bool passesWalls) { return {grid.fixed, grid.solid, passesWalls}; }
};

enum class BeamEnd : std::uint8_t { Spent, Edge, Stop };

/// One straight look over any distance, 56 cells at a time. It does not rely on the grid's margins.
template <Heading Toward>
class Beam {
public:
    Beam(const GridView& grid, bool wraps, Place from)
        : wraps_(wraps),
          across_(kVertical ? from.x : from.y),
          at_(kVertical ? from.y : from.x),
          side_(kVertical ? grid.height : grid.width),
          lineStart_(kVertical ? grid.bitInColumn({from.x, 0}) : grid.bitInRow({0, from.y})) {}

    int side() const { return side_; }
    /// Where the beam has got to.
    Place place() const { return Place::of(kVertical ? Point{across_, at_} : Point{at_, across_}); }
    bool isIn(const std::uint32_t* plane) const { return GridView::test(plane, lineStart_ + at_) != 0; }

    /// Goes on to the next stop, taking the cells that it enters off `cells`.
    BeamEnd advance(const Stops& stops, int& cells) {
        while (cells > 0) {
            if (room() == 0 && !wrapRound()) return BeamEnd::Edge;
            const int reach = std::min(std::min(cells, room()), kWindow);
            const int distance = gap(stops) + 1;
            const int covered = std::min(reach, distance);
            at_ += kRising ? covered : -covered;
            cells -= covered;
            if (distance <= reach) return BeamEnd::Stop;
        }
        return BeamEnd::Spent;
    }

private:
    static constexpr bool kVertical = Toward == Heading::North || Toward == Heading::South;
    static constexpr bool kRising = Toward == Heading::East || Toward == Heading::South;
    static constexpr int kWindow = 56;

    int room() const { return kRising ? side_ - 1 - at_ : at_; }

    // To just outside the opposite edge.
    bool wrapRound() {
        if (wraps_) at_ = kRising ? -1 : side_;
        return wraps_;
    }

    // The free cells before the next stop; at least kWindow if there is none that near.
    int gap(const Stops& stops) const {
        const int byte = ((lineStart_ + at_) >> 3) - (kRising ? 0 : 7);
        std::uint64_t bits = processor::loadWord(GridView::bytes(stops.plane) + byte);
        if (stops.passesWalls) bits &= ~processor::loadWord(GridView::bytes(stops.otherPlane) + byte);
        return kRising ? std::countr_zero(bits >> 1 >> (at_ & 7)) : std::countl_zero(bits << (8 - (at_ & 7)));
    }

    bool wraps_;
    int across_;
    int at_;
    int side_;
    int lineStart_;
};

/// Calls `use` with the Beam for a heading that is known only at run time.
template <class Use>
auto withBeam(const GridView& grid, bool wraps, Place from, std::size_t heading, const Use& use) {
    switch (heading) {
    case 0: return use(Beam<Heading::North>(grid, wraps, from));
    case 1: return use(Beam<Heading::East>(grid, wraps, from));
    case 2: return use(Beam<Heading::South>(grid, wraps, from));
    default: return use(Beam<Heading::West>(grid, wraps, from));
    }
}

}  // namespace robugs::engine
