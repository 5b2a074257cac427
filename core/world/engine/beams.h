#pragma once

#include <algorithm>
#include <bit>

#include "core/world/engine/grid.h"
#include "core/world/rules.h"

namespace robugs::engine {

/// Looks along one heading by reading windows of the grid's lines of bits.
template <Heading Toward, bool ThroughWalls>
class Beam {
public:
    Beam(const GridView& grid, const Rules& rules)
        : lines_(kVertical ? grid.columns : grid.rows),
          occupants_(grid.occupants),
          width_(grid.width),
          side_(kVertical ? grid.height : grid.width),
          length_(std::min<unsigned>(rules.radarRange, side_ - 1)),
          firstReach_(std::min<unsigned>(length_, Lines::kWindow)),
          wraps_(rules.edges == Edges::Wrap) {}

    bool feelsSolid(Place from) const {
        const unsigned at = along(from);
        if (toEdge(at) == 0) [[unlikely]]
            return !wraps_ || isSet(lines_.solid + across(from) * lines_.stride, kRising ? 0 : side_ - 1);
        return isSet(lines_.solid + across(from) * lines_.stride, kRising ? at + 1 : at - 1);
    }

    bool seesFood(Place from) const {
        const Stop stop = search<Target::Food>(from);
        return stop.found & !isSet(lines_.solid + across(from) * lines_.stride, stop.at);
    }

    /// The first robug on the beam. If there is none: a wall, or the occupant of `from` itself.
    Occupant firstRobug(Place from) const {
        const std::size_t at = search<Target::Robug>(from).at;
        return occupants_[kVertical ? at * width_ + from.x : std::size_t{from.y} * width_ + at];
    }

private:
    static constexpr bool kVertical = Toward == Heading::North || Toward == Heading::South;
    static constexpr bool kRising = Toward == Heading::East || Toward == Heading::South;

    enum class Target : std::uint8_t { Food, Robug };

    /// The first target or wall. If there is none, `at` is where the beam began.
    struct Stop {
        unsigned at;
        bool found;
    };

    static unsigned along(Place p) { return kVertical ? p.y : p.x; }
    static std::size_t across(Place p) { return kVertical ? p.x : p.y; }
    static unsigned further(unsigned at, unsigned cells) { return kRising ? at + cells : at - cells; }
    static bool isSet(const std::uint8_t* line, unsigned at) { return (line[at / 8] >> at % 8 & 1) != 0; }
    unsigned toEdge(unsigned at) const { return kRising ? side_ - 1 - at : at; }

    // The number of cells between `at` and the next stop; a large number if the window holds none.
    template <Target What>
    unsigned gap(std::size_t line, unsigned at) const {
        const auto window = [&](const std::uint8_t* plane) {
            return kRising ? Lines::after(plane + line, at) : Lines::before(plane + line, at);
        };
        std::uint64_t stops = window(What == Target::Food ? lines_.fixed : lines_.solid);
        if (ThroughWalls) stops &= ~window(What == Target::Food ? lines_.solid : lines_.fixed);
        return kRising ? std::countr_zero(stops) : std::countl_zero(stops);
    }

    // Most beams are settled by their first window, without a branch that depends on what is in it.
    template <Target What>
    Stop search(Place from) const {
        const std::size_t line = across(from) * lines_.stride;
        const unsigned at = along(from);
        const unsigned reach = std::min(firstReach_, toEdge(at));
        const unsigned clear = gap<What>(line, at);
        const unsigned found = clear < reach ? ~0U : 0;
        if ((reach | found) < length_) [[unlikely]]
            return searchOn<What>(line, at, reach);
        return {further(at, (clear + 1) & found), found != 0};
    }

    template <Target What>
    Stop searchOn(std::size_t line, unsigned start, unsigned covered) const {
        unsigned at = further(start, covered);
        for (unsigned left = length_ - covered; left > 0;) {
            if (toEdge(at) == 0) {
                if (!wraps_) break;
                at = kRising ? 0 : side_ - 1;
                --left;
                const bool solid = isSet(lines_.solid + line, at);
                const bool fixed = isSet(lines_.fixed + line, at);
                if ((What == Target::Food ? fixed : solid) && !(ThroughWalls && solid && fixed)) return {at, true};
            }
            const unsigned reach = std::min({left, toEdge(at), unsigned{Lines::kWindow}});
            const unsigned clear = gap<What>(line, at);
            if (clear < reach) return {further(at, clear + 1), true};
            at = further(at, reach);
            left -= reach;
        }
        return {start, false};
    }

    Lines lines_;
    const Occupant* occupants_;
    std::size_t width_;
    unsigned side_;
    unsigned length_;
    unsigned firstReach_;
    bool wraps_;
};

}  // namespace robugs::engine
