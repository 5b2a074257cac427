#pragma once

#include <array>

#include "core/engine/grid_vectors.h"
#include "core/engine/step.h"

namespace robugs::engine {

/// Does what Step::take does, for a block in which many robugs move: addresses are worked out in vectors, and no
/// branch waits for a cell, so that the loads of many are under way together.
template <class Path>
class BlockStep {
public:
    BlockStep(const Step& step, Range band, Workspace& work)
        : step_(step),
          robugs_(step.state().robugs),
          work_(work),
          sizes_(step.grid()),
          number_(V::all(step.number())),
          stamp_(V::all(step.stamp())),
          topRow_(V::all(band.begin)),
          bottomRow_(V::all(band.end - 1)),
          wraps_(step.state().wraps()),
          inBand_(step.state().slices > 1) {}

    /// `wanting` has a bit for each robug of the block that wants to move.
    void take(std::size_t first, std::uint64_t wanting) {
        const std::uint64_t movers = plan(first, wanting);
        exchangeCells(movers);
        const Outcome outcome = updatePlaces(first, movers);
        step_.toggleMoved(first, outcome.moved);
        flipSolidBits(outcome.moved);
        processor::forEachBit(outcome.fed & movers, [&](std::size_t i) { step_.enterFood(toPlace_[i], work_); });
        const std::uint64_t challengers = findChallengers(outcome.metRobug & movers);
        finish();
        processor::forEachBit(challengers, [&](std::size_t i) {
            processor::fetchSoon(&robugs_.id[first + i]);
            processor::fetchSoon(&robugs_.id[occupant::indexOf(met_[i])]);
            contests_[contestCount_++] = {static_cast<std::uint32_t>(first + i), toPlace_[i]};
        });
    }

    /// Contests wait for a block, while the rivals' ids come from memory. This settles those that are waiting.
    void finish() {
        for (std::size_t i = 0; i < contestCount_; ++i) step_.contest(contests_[i].challenger, contests_[i].prize);
        contestCount_ = 0;
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    struct Addresses {
        std::array<std::uint32_t, kBlock> cell;
        std::array<std::uint32_t, kBlock> bitInRow;
        std::array<std::uint32_t, kBlock> bitInColumn;
    };

    struct Contest {
        std::uint32_t challenger;
        Place prize;
    };

    struct Outcome {
        std::uint64_t moved = 0;
        std::uint64_t fed = 0;
        std::uint64_t metRobug = 0;
    };

    // Returns those that have a cell to try for, within the band.
    std::uint64_t plan(std::size_t first, std::uint64_t movers) {
        const Place* places = &robugs_.place[first];
        const std::uint8_t* headings = &robugs_.heading[first];
        const std::uint8_t* motions = &robugs_.motion[first];
        std::uint64_t strays = 0;
        for (std::size_t i = 0; i < kBlock; i += V::kLanes) {
            const Ints x = sizes_.xOf(V::load(places + i));
            const Ints y = sizes_.yOf(V::load(places + i));
            const Ints direction = step_.direction(V::load(headings + i), V::load(motions + i), number_);
            const Ints straightX = x - (direction == 1) + (direction == 3);
            const Ints straightY = y - (direction == 2) + (direction == 0);
            const Ints toX = wrapped(straightX, sizes_.width);
            const Ints toY = wrapped(straightY, sizes_.height);
            if (!wraps_) movers &= ~(V::lanesSet((toX != straightX) | (toY != straightY)) << i);
            if (inBand_)
                strays |= V::lanesSet(((y - topRow_) | (toY - topRow_) | (bottomRow_ - y) | (bottomRow_ - toY)) < 0)
                          << i;
            V::store(&toPlace_[i], toX | toY << 16);
            address(from_, i, x, y);
            address(to_, i, toX, toY);
        }
        processor::forEachBit(strays & movers,
                              [&](std::size_t i) { work_.deferred.push_back(static_cast<std::uint32_t>(first + i)); });
        return movers & ~strays;
    }

    static Ints wrapped(Ints at, Ints side) { return (at + ((at >> 31) & side)) & (at != side); }

    void address(Addresses& addresses, std::size_t i, Ints x, Ints y) const {
        V::store(&addresses.cell[i], sizes_.cellAt(x, y));
        V::store(&addresses.bitInRow[i], sizes_.bitInRow(x, y));
        V::store(&addresses.bitInColumn[i], sizes_.bitInColumn(x, y));
    }

    void exchangeCells(std::uint64_t movers) {
        Occupant* occupants = step_.grid().occupants;
        const Occupant stamp = step_.stamp();
        processor::forEachBit(movers, [&](std::size_t i) {
            Occupant& from = occupants[from_.cell[i]];
            Occupant& to = occupants[to_.cell[i]];
            const Occupant self = from;
            const Occupant met = to;
            const Occupant swap = (met ^ self) & (met < stamp ? ~Occupant{0} : 0);
            met_[i] = met;
            to = met ^ swap;
            from = std::max(self ^ swap, stamp);
        });
    }

    Outcome updatePlaces(std::size_t first, std::uint64_t movers) {
        Place* places = &robugs_.place[first];
        Outcome outcome;
        for (std::size_t i = 0; i < kBlock; i += V::kLanes) {
            const Ints met = V::load(&met_[i]);
            const Ints isSolid = V::shiftRight(met, occupant::kTypeShift) > 0;
            const Ints moves = ~isSolid & (met < stamp_) & V::lanesOf(movers >> i);
            V::store(places + i, V::choose(moves, V::load(&toPlace_[i]), V::load(places + i)));
            outcome.moved |= V::lanesSet(moves) << i;
            outcome.fed |= V::lanesSet(met == occupant::kFood) << i;
            outcome.metRobug |= V::lanesSet(isSolid & (met != V::all(occupant::kWall))) << i;
        }
        return outcome;
    }

    void flipSolidBits(std::uint64_t moved) const {
        std::uint32_t* solid = step_.grid().solid;
        processor::forEachBit(moved, [&](std::size_t i) {
            GridView::flip(solid, from_.bitInRow[i]);
            GridView::flip(solid, from_.bitInColumn[i]);
            GridView::flip(solid, to_.bitInRow[i]);
            GridView::flip(solid, to_.bitInColumn[i]);
        });
    }

    // A robug that has moved, and is still where it was met, must have arrived there.
    std::uint64_t findChallengers(std::uint64_t blocked) const {
        std::uint64_t challengers = 0;
        processor::forEachBit(blocked, [&](std::size_t i) {
            const std::uint64_t stillThere = step_.grid().occupants[to_.cell[i]] == met_[i] ? 1 : 0;
            challengers |= (stillThere & std::uint64_t{step_.hasMoved(occupant::indexOf(met_[i]))}) << i;
        });
        return challengers;
    }

    const Step& step_;
    Population& robugs_;
    Workspace& work_;
    GridVectors<Path> sizes_;
    Ints number_;
    Ints stamp_;
    Ints topRow_;
    Ints bottomRow_;
    bool wraps_;
    bool inBand_;
    std::array<Contest, kBlock> contests_;
    std::size_t contestCount_ = 0;

    // From stage to stage of one block.
    Addresses from_;
    Addresses to_;
    std::array<Place, kBlock> toPlace_;
    std::array<Occupant, kBlock> met_{};
};

}  // namespace robugs::engine
