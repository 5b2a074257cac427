#pragma once

#include <array>
#include <span>

#include "core/engine/beams.h"
#include "core/engine/grid_vectors.h"
#include "core/engine/read_ahead.h"

namespace robugs::engine {

/// Missiles are followed this many at a time.
inline constexpr std::size_t kFlightGroup = 16 * kBlock;

enum class Following : std::uint8_t {
    OneTick,
    WholeWay,  ///< as far as they can go, without moving them. Their own shooters stop them
};

/// Follows missiles. Several at once look at the cells ahead of them, which tells each whether its way is clear and if
/// not, where. Only those that meet an edge or their own shooter, or go very far, follow a Beam.
template <class Path, Following Which>
class Flight {
public:
    /// From `firstFresh` on, missiles were just fired, so each is above its own shooter.
    Flight(State& state, std::size_t firstFresh, LargeVector<Hit>& hits)
        : shots_(state.shots),
          flying_(state.scratch.flying.data()),
          hits_(hits),
          firstFresh_(firstFresh),
          grid_(state.grid.view()),
          directory_(state.scratch.directory.view(grid_)),
          ids_(state.robugs.id.data()),
          speed_(V::all(Which == Following::WholeWay ? kMaxRange : state.rules.missileSpeed)),
          wraps_(state.wraps()),
          isLarge_(ReadAhead(state).isOn()) {}

    /// Lists the hits of one group, and marks its survivors in Scratch::flying. `next` is the group that will follow.
    void fly(std::size_t first, std::size_t next) {
        first_ = first;
        next_ = next;
        // Each stage runs over the whole group, so that what the next one needs has time to come from memory.
        meetRobugs(findRobugs(flyTheClear(std::min(kFlightGroup, shots_.count - first))));
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    static constexpr int kMostCells = 23;
    static constexpr std::uint32_t kUnknown = ~0U;

    struct Obstacle {
        std::uint16_t shot;
        std::uint16_t distance;
        std::uint32_t met;  ///< a cell, and later the robug in it; or kUnknown
    };

    /// A bit for each missile of a block.
    struct Outcome {
        std::uint64_t flying = 0;
        std::uint64_t stopped = 0;
    };

    std::span<Obstacle> flyTheClear(std::size_t all) {
        Place* places = &shots_.place[first_];
        Course* courses = &shots_.course[first_];
        for (std::size_t i = 0; i < all; i += V::kLanes) aim(i, V::load(places + i), V::load(courses + i));
        const Ints lastOld = V::all(std::clamp(firstFresh_, first_, first_ + all) - first_) - 1 - V::laneNumbers();
        std::size_t obstacles = 0;
        Range{0, all}.forEachBlock([&](std::size_t first, std::size_t count) {
            Outcome outcome;
            for (std::size_t i = first; i < first + count; i += V::kLanes) {
                if (isLarge_) readAhead(i, all);
                look(i, places + i, courses + i, V::all(i) > lastOld, outcome);
            }
            flying_[(first_ + first) / kBlock] = outcome.flying & firstOfBlock(count);
            processor::forEachBit(outcome.stopped & firstOfBlock(count), [&](std::size_t i) {
                obstacles_[obstacles++] = {static_cast<std::uint16_t>(first + i),
                                           static_cast<std::uint16_t>(distance_[i]), cellMet_[i]};
                if (!isLarge_ || cellMet_[i] == kUnknown) return;
                for (const std::uint32_t* plane : {grid_.solid, grid_.fixed})
                    processor::fetchSoon(plane + cellMet_[i] / 32);
                processor::fetchSoon(directory_.ranks + cellMet_[i] / 64);
                processor::fetchLater(&shots_.cargo[first_ + first + i]);
            });
        });
        return std::span(obstacles_).first(obstacles);
    }

    void readAhead(std::size_t i, std::size_t all) const {
        fetchEntries(next_ + i, shots_.place, shots_.course);
        if (i + kBlock >= all) return;
        for (std::size_t lane = 0; lane < V::kLanes; ++lane)
            processor::fetchSoon(GridView::bytes(grid_.solid) + firstByte_[i + kBlock + lane]);
    }

    std::span<Obstacle> findRobugs(std::span<Obstacle> obstacles) const {
        // Missiles that met a wall drop out here, without a branch.
        std::size_t count = 0;
        for (const Obstacle obstacle : obstacles) {
            const std::uint32_t known = obstacle.met != kUnknown ? ~0U : 0;
            obstacles[count] = obstacle;
            if (isLarge_) processor::fetchSoon(&directory_[obstacle.met & known]);
            count += ~(GridView::test(grid_.fixed, obstacle.met & known) & known) & 1;
        }
        const DirectoryView directory = directory_;
        for (Obstacle& obstacle : obstacles.first(count)) {
            if (obstacle.met == kUnknown) continue;
            obstacle.met = directory[obstacle.met];
            processor::fetchSoon(ids_ + obstacle.met);
        }
        return obstacles.first(count);
    }

    void meetRobugs(std::span<const Obstacle> obstacles) {
        for (const auto [offset, distance, robug] : obstacles) {
            const std::size_t shot = first_ + offset;
            Course course = shots_.course[shot];
            if (robug != kUnknown && ids_[robug] != shots_.cargo[shot].shooter) [[likely]] {
                course.cellsLeft = static_cast<std::uint16_t>(course.cellsLeft - distance);
                hits_.push_back({shots_.cargo[shot], shot, robug, course});
                continue;
            }
            Place place = shots_.place[shot];
            if (!flyAlongBeam(shot, place, course) || Which == Following::WholeWay) continue;
            shots_.place[shot] = place;
            shots_.course[shot] = course;
            flying_[shot / kBlock] |= std::uint64_t{1} << shot % kBlock;
        }
    }

    void aim(std::size_t i, Ints place, Ints course) {
        const Ints cells = cellsToFly(course);
        const Ints horizontal = isHorizontal(course);
        const Ints falling = isFalling(course);
        const Ints end = sizes_.moved(place, sizes_.reversed(V::shiftLeft(cells, ~horizontal & 16), falling));
        const Ints usual = (sizes_.wrapped(end) == end) & (cells <= kMostCells);
        const Ints low = V::choose(horizontal, sizes_.bitInRow(place), sizes_.bitInColumn(place)) - (cells & falling);
        V::store(&firstByte_[i], (low >> 3) & usual);
        V::store(&firstBit_[i], (low & 7) | ~usual);
    }

    void look(std::size_t i, Place* places, Course* courses, Ints isFresh, Outcome& outcome) {
        const Ints place = V::load(places);
        const Ints course = V::load(courses);
        const Ints firstBit = V::load(&firstBit_[i]);
        const Ints usual = firstBit >= 0;
        const Ints falling = isFalling(course);
        const Ints toAxis = ~isHorizontal(course) & 16;
        const Ints cells = cellsToFly(course) & usual;

        const Ints ownBit = cells & falling;
        const Ints way = (V::shiftLeft(V::all(2), cells) - 1) ^ V::shiftLeft(-isFresh, ownBit);
        const Ints solid = V::shiftRight(V::template gather<1>(grid_.solid, &firstByte_[i]), firstBit & 7) & way;
        const Ints clear = usual & (solid == 0);

        const Ints toObstacle = (V::highestBit(V::choose(falling, solid, V::lowestBitAlone(solid))) - ownBit) & usual;
        V::store(&cellMet_[i % kBlock], sizes_.bitInRow(place + V::shiftLeft(toObstacle, toAxis)) | ~usual);
        V::store(&distance_[i % kBlock], (toObstacle ^ falling) - falling);
        outcome.stopped |= V::lanesSet(~clear) << i % kBlock;
        if (Which == Following::WholeWay) return;

        const Ints flown = cells & clear;
        V::store(places, place + V::shiftLeft((flown ^ falling) - falling, toAxis));
        V::store(courses, course - flown);
        outcome.flying |= V::lanesSet(clear & ((course & 0xFFFF) > cells)) << i % kBlock;
    }

    Ints cellsToFly(Ints course) const { return V::min(course & 0xFFFF, speed_); }
    static Ints isHorizontal(Ints course) { return V::shiftLeft(course, 15) >> 31; }
    static Ints isFalling(Ints course) { return ~(V::shiftLeft(course + 0x10000, 14) >> 31); }

    // One missile, as the rule is written. False when it is gone.
    bool flyAlongBeam(std::size_t shot, Place& place, Course& course) const {
        const Cargo& cargo = shots_.cargo[shot];
        return withBeam(grid_, wraps_, place, course.heading, [&](auto beam) {
            int cells = std::min<int>(Which == Following::WholeWay ? beam.side() - 1 : speed_[0], course.cellsLeft);
            course.cellsLeft = static_cast<std::uint16_t>(course.cellsLeft - cells);
            BeamEnd end = BeamEnd::Stop;
            for (bool hasLeft = false; end == BeamEnd::Stop; hasLeft = true) {
                if (beam.isIn(grid_.solid)) {
                    if (beam.isIn(grid_.fixed)) return false;
                    const std::uint32_t robug = directory_[grid_.bitInRow(beam.place())];
                    if (ids_[robug] != cargo.shooter) {
                        hits_.push_back({cargo,
                                         shot,
                                         robug,
                                         {static_cast<std::uint16_t>(course.cellsLeft + cells), course.heading}});
                        return false;
                    }
                    if (Which == Following::WholeWay && hasLeft) return false;
                }
                end = beam.advance(Stops::solid(grid_, false), cells);
            }
            place = beam.place();
            return end == BeamEnd::Spent && course.cellsLeft > 0;
        });
    }

    Shots& shots_;
    std::uint64_t* flying_;
    LargeVector<Hit>& hits_;
    std::size_t firstFresh_;
    GridView grid_;
    GridVectors<Path> sizes_{grid_};
    DirectoryView directory_;
    const RobugId* ids_;
    Ints speed_;
    bool wraps_;
    bool isLarge_;

    // From stage to stage of one group.
    std::size_t first_ = 0;
    std::size_t next_ = 0;
    std::array<std::uint32_t, kFlightGroup> firstByte_;
    std::array<std::int32_t, kFlightGroup> firstBit_;  // negative for an unusual missile
    BlockOfWords cellMet_;
    BlockOfWords distance_;
    std::array<Obstacle, kFlightGroup> obstacles_;
};

}  // namespace robugs::engine
