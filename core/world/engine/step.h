#pragma once

#include <array>
#include <atomic>
#include <vector>

#include "core/base/vectors.h"
#include "core/logic/wiring.h"
#include "core/world/engine/state.h"

namespace robugs::engine {

/// One of a tick's two steps, taken in a single pass. A robug moves at once and stamps the cell that it left, which
/// keeps others out of it for the rest of the step. One that finds its way taken by a robug that arrived in this
/// same step draws against it, and the loser stands where it started. So the order of the pass decides nothing.
struct Step {
    int number;
    Occupant stamp;

    /// For one robug or a vector of them.
    template <class Whole>
    Whole direction(Whole heading, Whole motion, Whole step) const {
        return (heading + step + (motion >> (logic::reverseStepBit(number) - 1) & 2)) & 3;
    }

    /// Where a robug that has moved came from.
    Place originOf(State& state, std::uint32_t robug) const;
    /// Settles who gets a cell that another robug has just entered.
    void contest(State& state, std::uint32_t challenger, Place prize) const;
};

// Only a robug's own thread changes its bit, but another may read the word that holds it.
inline bool hasMoved(State& state, std::uint32_t robug) {
    return (std::atomic_ref(state.scratch.moved[robug / kBlock]).load(std::memory_order_relaxed) >> robug % kBlock &
            1) != 0;
}

inline void toggleMoved(State& state, std::size_t first, std::uint64_t robugs) {
    const std::atomic_ref word(state.scratch.moved[first / kBlock]);
    word.store(word.load(std::memory_order_relaxed) ^ robugs << first % kBlock, std::memory_order_relaxed);
}

/// Takes a step for a block of robugs: first works out every address in vectors, then makes the moves one by one.
template <class Path>
class Mover {
public:
    /// The robugs of a block that have somewhere to go, and those of them that would touch a row outside the band.
    struct Plan {
        std::uint64_t movers = 0;
        std::uint64_t strays = 0;
    };

    Mover(State& state, Step step) : state_(state), grid_(state.grid.view()), step_(step) {}

    template <bool InBand>
    Plan plan(std::size_t first, std::uint64_t wanting, Range band = {}) {
        Plan plan{wanting};
        for (std::size_t i = 0, end = std::bit_width(wanting); i < end; i += V::kLanes) {
            const Ints place = V::load(&state_.robugs.place[first + i]);
            const Ints x = place & 0xFFFF;
            const Ints y = place >> 16;
            const Ints direction = step_.direction(V::load(&state_.robugs.heading[first + i]),
                                                   V::load(&state_.robugs.motion[first + i]), V::all(step_.number));
            const Ints straightX = x - (direction == 1) + (direction == 3);
            const Ints straightY = y - (direction == 2) + (direction == 0);
            const Ints toX = wrapped(straightX, grid_.width);
            const Ints toY = wrapped(straightY, grid_.height);
            if (!state_.wraps()) plan.movers &= ~(V::lanesSet((toX != straightX) | (toY != straightY)) << i);
            if (InBand) {
                const Ints top = V::all(band.begin);
                const Ints last = V::all(band.end) - 1;
                plan.strays |= V::lanesSet(((y - top) | (toY - top) | (last - y) | (last - toY)) < 0) << i;
            }
            V::store(&toPlace_[i], toX | toY << 16);
            address(from_, i, x, y);
            address(to_, i, toX, toY);
        }
        plan.strays &= plan.movers;
        return plan;
    }

    void move(std::size_t first, std::uint64_t movers, std::vector<Place>& foodEntered) {
        exchangeCells(movers);

        Place* place = &state_.robugs.place[first];
        std::uint64_t moved = 0;
        std::uint64_t fed = 0;
        std::uint64_t blockedByRobug = 0;
        for (std::size_t i = 0, end = std::bit_width(movers); i < end; i += V::kLanes) {
            const Ints met = V::load(&met_[i]);
            const Ints kind = V::shiftRight(met, occupant::kTypeShift);
            const Ints isFree = (kind == 0) & (met < V::all(step_.stamp));
            const Ints moves = isFree & V::lanesOf(movers >> i);
            V::store(place + i, V::choose(moves, V::load(&toPlace_[i]), V::load(place + i)));
            moved |= V::lanesSet(moves) << i;
            fed |= V::lanesSet(met == occupant::kFood) << i;
            blockedByRobug |= V::lanesSet((kind > 0) & (met != V::all(occupant::kWall))) << i;
        }
        toggleMoved(state_, first, moved);

        std::uint32_t* solid = grid_.solid;
        processor::forEachBit(moved, [&](std::size_t i) {
            GridView::flip(solid, from_.bitInRow[i]);
            GridView::flip(solid, from_.bitInColumn[i]);
            GridView::flip(solid, to_.bitInRow[i]);
            GridView::flip(solid, to_.bitInColumn[i]);
        });
        processor::forEachBit(fed & movers, [&](std::size_t i) { enterFood(i, foodEntered); });

        std::uint64_t challengers = 0;
        processor::forEachBit(blockedByRobug & movers, [&](std::size_t i) {
            // One that has moved and is still there must have arrived there.
            const bool stillThere = grid_.occupants[to_.cell[i]] == met_[i];
            challengers |= static_cast<std::uint64_t>(stillThere & hasMoved(state_, occupant::indexOf(met_[i]))) << i;
        });
        processor::forEachBit(challengers, [&](std::size_t i) {
            step_.contest(state_, static_cast<std::uint32_t>(first + i), toPlace_[i]);
        });
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    struct Addresses {
        std::array<std::uint32_t, kBlock> cell;
        std::array<std::uint32_t, kBlock> bitInRow;
        std::array<std::uint32_t, kBlock> bitInColumn;
    };

    static Ints wrapped(Ints at, unsigned side) { return (at + ((at >> 31) & V::all(side))) & (at != V::all(side)); }

    void address(Addresses& addresses, std::size_t i, Ints x, Ints y) const {
        V::store(&addresses.cell[i], y * V::all(grid_.width) + x);
        V::store(&addresses.bitInRow[i], y * V::all(grid_.rowBits) + x);
        V::store(&addresses.bitInColumn[i], x * V::all(grid_.columnBits) + y + V::all(grid_.firstColumn));
    }

    // Without a branch, so that the loads of many cells are under way together.
    void exchangeCells(std::uint64_t movers) {
        Occupant* occupants = grid_.occupants;
        const Occupant stamp = step_.stamp;
        processor::forEachBit(movers, [&](std::size_t i) {
            Occupant& from = occupants[from_.cell[i]];
            Occupant& to = occupants[to_.cell[i]];
            const Occupant self = from;
            const Occupant met = to;
            const Occupant free = met < stamp ? ~Occupant{0} : 0;
            met_[i] = met;
            to = met ^ (free & (met ^ self));
            from = self ^ (free & (self ^ stamp));
        });
    }

    void enterFood(std::size_t i, std::vector<Place>& foodEntered) const {
        GridView::flip(grid_.fixed, to_.bitInRow[i]);
        GridView::flip(grid_.fixed, to_.bitInColumn[i]);
        foodEntered.push_back(toPlace_[i]);
    }

    State& state_;
    GridView grid_;
    Step step_;
    Addresses from_;
    Addresses to_;
    std::array<Place, kBlock> toPlace_;
    std::array<Occupant, kBlock> met_;
};

}  // namespace robugs::engine
