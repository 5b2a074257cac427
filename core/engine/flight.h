#pragma once

#include <array>
#include <span>

#include "core/engine/grid_vectors.h"
#include "core/engine/one_missile.h"
#include "core/engine/read_ahead.h"
#include "core/engine/state.h"

namespace robugs::engine {

/// Flies missiles for one tick. Several at once look at the cells ahead of them, which tells each whether its way
/// is clear and if not, where. Only those that meet an edge or their own shooter, or are very fast, follow a Beam.
template <class Path>
class Flight {
public:
    explicit Flight(State& state)
        : grid_(state.grid.view()),
          ids_(state.robugs.id.data()),
          speed_(V::all(state.rules.missileSpeed)),
          wraps_(state.wraps()),
          isLarge_(ReadAhead::isWorthwhile(state)) {}

    /// Packs the survivors at the front of the range, in their order, and returns how many there are. Hits are
    /// listed in the missiles' order too. A fresh missile is known to be above its own shooter.
    std::size_t fly(Shots& shots, Range range, bool fresh, LargeVector<Hit>& hits) {
        std::size_t kept = range.begin;
        // Each stage runs over a whole group, so that what the next one needs has time to come from memory.
        for (std::size_t first = range.begin; first < range.end; first += kGroup) {
            const Group group{&shots.place[first], &shots.course[first], &shots.cargo[first],
                              std::min(kGroup, range.end - first)};
            flyTheClear(group, fresh);
            meetObstacles(group, fresh, hits);
            kept = keepSurvivors(group, shots, kept);
        }
        return kept - range.begin;
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    static constexpr std::size_t kGroup = 16 * kBlock;
    static constexpr int kMostCells = 23;
    static constexpr std::uint32_t kUnknownCell = ~0U;

    struct Group {
        Place* place;
        Course* course;
        const Cargo* cargo;
        std::size_t count;
    };

    struct Obstacle {
        std::uint32_t shot;
        std::uint32_t cell;
        Occupant occupant;
    };

    void flyTheClear(const Group& group, bool fresh) {
        for (std::size_t i = 0; i < group.count; i += V::kLanes)
            aim(i, V::load(group.place + i), V::load(group.course + i));
        std::size_t obstacles = 0;
        for (std::size_t first = 0; first < group.count; first += kBlock) {
            const std::size_t count = std::min(kBlock, group.count - first);
            Place* place = group.place + first;
            Course* course = group.course + first;
            Outcome outcome;
            for (std::size_t i = 0; i < count; i += V::kLanes) {
                if (isLarge_) fetchWays(first + i + kBlock, group.count);
                look(first + i, place + i, course + i, fresh, outcome);
            }
            flying_[first / kBlock] = outcome.flying & firstOfBlock(count);
            processor::forEachBit(outcome.stopped & firstOfBlock(count), [&](std::size_t i) {
                processor::fetchSoon(grid_.occupants + std::max(cellMet_[i], 0));
                obstacles_[obstacles].shot = static_cast<std::uint32_t>(first + i);
                obstacles_[obstacles++].cell = cellMet_[i];
            });
        }
        obstacleCount_ = obstacles;
    }

    void meetObstacles(const Group& group, bool fresh, LargeVector<Hit>& hits) {
        // Missiles that met a wall drop out here, without a branch.
        std::size_t count = 0;
        for (std::size_t i = 0; i < obstacleCount_; ++i) {
            Obstacle obstacle = obstacles_[i];
            const std::uint32_t known = obstacle.cell != kUnknownCell ? ~0U : 0;
            obstacle.occupant = grid_.occupants[obstacle.cell & known] & known;
            if (!fresh) processor::fetchSoon(ids_ + occupant::indexOf(obstacle.occupant));
            obstacles_[count] = obstacle;
            count += obstacle.occupant != occupant::kWall ? 1 : 0;
        }
        for (const Obstacle& obstacle : std::span(obstacles_).first(count)) {
            const std::size_t i = obstacle.shot;
            if (obstacle.cell != kUnknownCell && (fresh || !isShooter(obstacle.occupant, group.cargo[i]))) [[likely]] {
                hits.push_back({group.cargo[i], occupant::indexOf(obstacle.occupant), obstacle.cell});
                continue;
            }
            flying_[i / kBlock] |= std::uint64_t{flyAlongBeam(group.place[i], group.course[i], group.cargo[i], hits)}
                                   << i % kBlock;
        }
    }

    std::size_t keepSurvivors(const Group group, Shots& shots, std::size_t kept) const {
        Place* place = shots.place.data();
        Course* course = shots.course.data();
        Cargo* cargo = shots.cargo.data();
        for (std::size_t first = 0; first < group.count; first += kBlock) {
            processor::forEachBit(flying_[first / kBlock], [&](std::size_t i) {
                place[kept] = group.place[first + i];
                course[kept] = group.course[first + i];
                cargo[kept++] = group.cargo[first + i];
            });
        }
        return kept;
    }

    /// A bit for each missile of a block.
    struct Outcome {
        std::uint64_t flying = 0;
        std::uint64_t stopped = 0;
    };

    void aim(std::size_t i, Ints place, Ints course) {
        const Ints x = sizes_.xOf(place);
        const Ints y = sizes_.yOf(place);
        const Ints horizontal = isHorizontal(course);
        const Ints cells = cellsToFly(course);
        const Ints low = V::choose(horizontal, x, y) - (cells & isFalling(course));
        const Ints side = V::choose(horizontal, sizes_.width, sizes_.height);
        const Ints usual = (low >= 0) & (low + cells < side) & (cells <= kMostCells);
        const Ints line = V::choose(horizontal, y * sizes_.rowBits, x * sizes_.columnBits + sizes_.firstColumn);
        V::store(&firstByte_[i], ((line + low) >> 3) & usual);
        V::store(&firstBit_[i], (low & 7) | ~usual);
    }

    void fetchWays(std::size_t first, std::size_t count) const {
        if (first >= count) return;
        for (std::size_t i = 0; i < V::kLanes; ++i)
            processor::fetchSoon(GridView::bytes(grid_.solid) + firstByte_[first + i]);
    }

    void look(std::size_t i, Place* places, Course* courses, bool fresh, Outcome& outcome) {
        const Ints place = V::load(places);
        const Ints course = V::load(courses);
        const Ints firstBit = V::load(&firstBit_[i]);
        const Ints usual = firstBit >= 0;
        const Ints falling = isFalling(course);
        const Ints horizontal = isHorizontal(course);
        const Ints cells = cellsToFly(course) & usual;
        const Ints ownBit = cells & falling;
        Ints way = V::shiftLeft(V::all(2), cells) - 1;
        if (fresh) way ^= V::shiftLeft(V::all(1), ownBit);
        const Ints solid = V::shiftRight(V::template gather<1>(grid_.solid, &firstByte_[i]), firstBit & 7) & way;
        const Ints clear = usual & (solid == 0);

        const Ints toObstacle = V::highestBit(V::choose(falling, solid, V::lowestBitAlone(solid))) - ownBit;
        const Ints met = (place & usual) + V::shiftLeft(toObstacle & usual, ~horizontal & 16);
        V::store(&cellMet_[i % kBlock], sizes_.cellAt(sizes_.xOf(met), sizes_.yOf(met)) | ~usual);
        const Ints flown = cells & clear;
        V::store(places, place + V::shiftLeft((flown ^ falling) - falling, ~horizontal & 16));
        V::store(courses, course - flown);
        outcome.flying |= V::lanesSet(clear & ((course & 0xFFFF) > cells)) << i % kBlock;
        outcome.stopped |= V::lanesSet(~clear) << i % kBlock;
    }

    Ints cellsToFly(Ints course) const { return V::min(course & 0xFFFF, speed_); }
    static Ints isHorizontal(Ints course) { return V::shiftLeft(course, 15) >> 31; }
    static Ints isFalling(Ints course) { return ~(V::shiftLeft(course + 0x10000, 14) >> 31); }

    bool isShooter(Occupant robug, const Cargo& cargo) const { return ids_[occupant::indexOf(robug)] == cargo.shooter; }

    bool flyAlongBeam(Place& place, Course& course, const Cargo& cargo, LargeVector<Hit>& hits) const {
        return flyOneMissile({grid_, ids_, speed_[0], wraps_}, place, course, cargo,
                             [&](const Hit& hit, int /*cellsLeft*/) { hits.push_back(hit); });
    }

    GridView grid_;
    GridVectors<Path> sizes_{grid_};
    const RobugId* ids_;
    Ints speed_;
    bool wraps_;
    bool isLarge_;

    // From stage to stage of one group.
    std::array<std::uint32_t, kGroup> firstByte_;
    std::array<std::int32_t, kGroup> firstBit_;  // negative for an unusual missile
    std::array<std::int32_t, kBlock> cellMet_;   // likewise
    std::array<std::uint64_t, kGroup / kBlock> flying_;
    std::array<Obstacle, kGroup> obstacles_;
    std::size_t obstacleCount_ = 0;
};

}  // namespace robugs::engine
