#pragma once

#include "core/engine/grid_vectors.h"
#include "core/engine/read_ahead.h"

namespace robugs::engine {

/// One of a tick's two steps, a block of robugs at a time. It works on the grid's bits alone, in passes whose order of
/// robugs decides nothing:
///
/// 1. `plan` finds the robugs whose way is free as the step begins.
/// 2. `advance` moves them all. One that finds its new cell taken has a rival, and marks the cell as fixed, in its row.
/// 3. `listArrivals` finds those that stand on such a mark or on food, for the caller to settle.
template <class Path>
class Step {
public:
    /// Unless it keeps the columns, the caller must transpose the solid rows afterwards.
    Step(State& state, int number, bool keepsColumns)
        : state_(state),
          robugs_(state.robugs),
          grid_(state.grid.view()),
          ahead_(state),
          number_(number),
          keepsColumns_(keepsColumns) {}

    /// Returns the movers.
    std::uint64_t plan(std::size_t first, std::size_t count) const {
        const std::uint64_t wanting = Path::gatherFlags(&robugs_.motion[first], count, logic::takesStepBit(number_));
        const bool wraps = state_.wraps();
        ahead_.fetchBlock(first, robugs_.place, robugs_.heading, robugs_.motion);
        const auto cannotGo = [&](std::size_t robug) {
            Place to = robugs_.place[robug];
            return isBlocked(to, robug);
        };
        return wanting & ~those(first, wanting, grid_.solid, cannotGo, [&](const Sizes& sizes, std::size_t robug) {
                   const Ints straight = straightOn(robug);
                   const Ints to = sizes.wrapped(straight);
                   const Ints isTaken = bitsAt(grid_.solid, sizes.bitInRow(to));
                   return wraps ? isTaken : isTaken | (to != straight);
               });
    }

    /// Changes the grid only within a band of rows. Movers that touch another row are listed, for `shift`.
    void advance(std::size_t first, std::uint64_t movers, Range band, std::vector<Arrival>& deferred) const {
        ahead_.fetchBlock(first, robugs_.place, robugs_.heading, robugs_.motion);
        if (!areFew(movers)) return advanceMany(first, movers, band, deferred);
        processor::forEachBit(movers, [&](std::size_t i) {
            const Place from = robugs_.place[first + i];
            Place to = from;
            if (ahead_.isOn()) ahead_.fetchRow(grid_.solid, from);
            grid_.advance(to, directionOf(first + i));
            robugs_.place[first + i] = to;
            band.contains(from.y) && band.contains(to.y) ? shift(from, to)
                                                         : list(first, std::uint64_t{1} << i, deferred);
        });
    }

    /// All three passes, for a robug that is alone in its world.
    void takeAlone(std::vector<Arrival>& arrivals) const {
        Place to = robugs_.place[0];
        if (isBlocked(to, 0)) return;
        shift(std::exchange(robugs_.place[0], to), to);
        list(0, GridView::test(grid_.fixed, grid_.bitInRow(to)), arrivals);
    }

    void shift(Place from, Place to) const {
        shiftInRows(grid_, grid_.bitInRow(from), grid_.bitInRow(to));
        if (keepsColumns_) shiftInColumns(grid_, grid_.bitInColumn(from), grid_.bitInColumn(to));
    }

    void listArrivals(std::size_t first, std::uint64_t movers, std::vector<Arrival>& arrivals) const {
        ahead_.fetchBlock(first, robugs_.place, robugs_.heading, robugs_.motion);
        if (!areFew(movers)) ahead_.fetchBlock(first, robugs_.id);
        const auto isMarked = [&](std::size_t robug) {
            return GridView::test(grid_.fixed, grid_.bitInRow(robugs_.place[robug]));
        };
        const auto areMarked = [&](const Sizes& sizes, std::size_t robug) {
            return bitsAt(grid_.fixed, sizes.bitInRow(V::load(&robugs_.place[robug])));
        };
        list(first, movers & those(first, movers, grid_.fixed, isMarked, areMarked), arrivals);
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;
    using Sizes = GridVectors<Path>;

    // For so few of a block, vectors cost more than they save.
    static bool areFew(std::uint64_t robugs) { return std::popcount(robugs) < 16; }

    // For one robug or a vector of them. `number` is the step's, in the same type.
    template <class Whole>
    Whole direction(Whole heading, Whole motion, Whole number) const {
        return heading + number + (motion >> (logic::reverseStepBit(number_) - 1) & 2);
    }
    unsigned directionOf(std::size_t robug) const {
        return direction<unsigned>(robugs_.heading[robug], robugs_.motion[robug], number_) & 3;
    }

    // Moves `place` on to where the robug wants to go.
    bool isBlocked(Place& place, std::size_t robug) const {
        const bool crossesEdge = grid_.advance(place, directionOf(robug));
        return (crossesEdge && !state_.wraps()) || GridView::test(grid_.solid, grid_.bitInRow(place)) != 0;
    }

    // The cells ahead of a vector of robugs, which may be off the grid.
    Ints straightOn(std::size_t robug) const {
        const Ints way = direction(V::load(&robugs_.heading[robug]), V::load(&robugs_.motion[robug]), V::all(number_));
        const Ints unit = V::shiftRight(V::all(1 << 16), V::shiftRight(V::shiftLeft(way, 31), 27));
        return Sizes::moved(V::load(&robugs_.place[robug]), Sizes::reversed(unit, V::shiftLeft(way - 1, 30) >> 31));
    }

    // Asks about some robugs of a block, one by one or in vectors; the answer is right only for those. Both tests read
    // `plane`.
    std::uint64_t those(std::size_t first, std::uint64_t robugs, const std::uint32_t* plane, const auto& testOne,
                        const auto& testMany) const {
        std::uint64_t set = 0;
        if (areFew(robugs)) {
            processor::forEachBit(robugs, [&](std::size_t i) {
                if (ahead_.isOn()) ahead_.fetchRow(plane, robugs_.place[first + i]);
                set |= static_cast<std::uint64_t>(testOne(first + i)) << i;
            });
            return set;
        }
        const Sizes sizes(grid_);
        for (std::size_t i = 0, end = std::bit_width(robugs); i < end; i += V::kLanes) {
            if (ahead_.isOn()) ahead_.fetchRow(plane, robugs_.place[first + i]);
            set |= V::lanesSet(testMany(sizes, first + i)) << i;
        }
        return set;
    }

    static Ints bitsAt(const std::uint32_t* plane, Ints bits) {
        std::array<std::uint32_t, V::kLanes> words;
        V::store(words.data(), bits >> 5);
        return V::shiftLeft(V::template gather<sizeof *plane>(plane, processor::viaMemory(words.data())), ~bits & 31) >>
               31;
    }

    void advanceMany(std::size_t first, std::uint64_t movers, Range band, std::vector<Arrival>& deferred) const {
        const Sizes sizes(grid_);
        const bool hasBands = state_.slices > 1;
        Place* places = &robugs_.place[first];
        std::array<BlockOfWords, 4> bits;
        std::uint64_t strays = 0;
        for (std::size_t i = 0, end = std::bit_width(movers); i < end; i += V::kLanes) {
            if (ahead_.isOn()) ahead_.fetchRow(i / V::kLanes % 2 == 0 ? grid_.solid : grid_.fixed, places[i]);
            const Ints from = V::load(places + i);
            const Ints to = sizes.wrapped(straightOn(first + i));
            V::store(places + i, V::choose(V::lanesOf(movers >> i), to, from));
            V::store(&bits[0][i], sizes.bitInRow(from));
            V::store(&bits[1][i], sizes.bitInRow(to));
            if (keepsColumns_) {
                V::store(&bits[2][i], sizes.bitInColumn(from));
                V::store(&bits[3][i], sizes.bitInColumn(to));
            }
            const auto outside = [&](Ints place) {
                return (sizes.yOf(place) - V::all(band.begin)) | (V::all(band.end - 1) - sizes.yOf(place));
            };
            if (hasBands) strays |= V::lanesSet((outside(from) | outside(to)) >> 31) << i;
        }
        const GridView grid = grid_;
        processor::forEachBit(movers & ~strays, [&](std::size_t i) { shiftInRows(grid, bits[0][i], bits[1][i]); });
        if (keepsColumns_)
            processor::forEachBit(movers & ~strays,
                                  [&](std::size_t i) { shiftInColumns(grid, bits[2][i], bits[3][i]); });
        list(first, movers & strays, deferred);
    }

    static void shiftInRows(const GridView& grid, unsigned from, unsigned to) {
        GridView::put(grid.solid, from, false);
        const bool isTaken = GridView::test(grid.solid, to) != 0;
        GridView::put(grid.solid, to, true);
        if (isTaken) [[unlikely]]
            GridView::put(grid.fixed, to, true);
    }

    static void shiftInColumns(const GridView& grid, unsigned from, unsigned to) {
        GridView::put(grid.solid, from, false);
        GridView::put(grid.solid, to, true);
    }

    // They have moved already.
    void list(std::size_t first, std::uint64_t robugs, std::vector<Arrival>& arrivals) const {
        processor::forEachBit(robugs, [&](std::size_t i) {
            const auto robug = static_cast<std::uint32_t>(first + i);
            Place origin = robugs_.place[robug];
            grid_.advance(origin, directionOf(robug) ^ 2);
            arrivals.push_back({robugs_.id[robug], robug, robugs_.place[robug], origin});
        });
    }

    State& state_;
    Population& robugs_;
    GridView grid_;
    ReadAhead ahead_;
    int number_;
    bool keepsColumns_;
};

}  // namespace robugs::engine
