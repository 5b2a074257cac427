#pragma once

#include <array>

#include "core/engine/grid_vectors.h"
#include "core/engine/read_ahead.h"
#include "core/engine/robug_view.h"

namespace robugs::engine {

/// Reads the detectors whose port is a glance, for a block of robugs. A glance at the nearest cells, for several robugs
/// and all four headings at once, settles most of them; longer beams go to RobugView. The grid's margins and the
/// directory must be up to date.
template <class Path>
class Sensing {
public:
    explicit Sensing(State& state)
        : state_(state), robugs_(state.robugs), view_(state), ahead_(state), grid_(state.grid.view()), sizes_(grid_) {}

    /// Returns the robugs whose minds ask for more.
    std::uint64_t sense(std::size_t first, std::size_t count, BlockOfWords& senses) {
        first_ = first;
        count_ = count;
        // Each stage runs over the whole block, so that the loads of many robugs are under way together.
        const std::uint64_t askingForMore = locate();
        glanceBothWays<Heading::West, Heading::East>(rowByte_);
        glanceBothWays<Heading::North, Heading::South>(columnByte_);
        if (state_.has(need::kRadar)) forEachHeading([&]<Heading Toward>() { identify<Toward>(); });
        if (state_.has(need::kLongBeams)) forEachHeading([&]<Heading Toward>() { lookFurther<Toward>(); });
        for (std::size_t i = 0; i < count; i += V::kLanes)
            V::store(&senses[i], V::shiftRight(twice(V::load(&found_[i])), turnOf(i)) & logic::kGlances);
        return askingForMore;
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    static constexpr int bitOf(PartKind detector, Heading heading) {
        return logic::glanceBit(detector, static_cast<int>(heading));
    }
    static constexpr bool isRising(Heading heading) { return heading == Heading::East || heading == Heading::South; }
    static constexpr bool isVertical(Heading heading) { return heading == Heading::North || heading == Heading::South; }

    static void forEachHeading(const auto& use) {
        use.template operator()<Heading::North>();
        use.template operator()<Heading::East>();
        use.template operator()<Heading::South>();
        use.template operator()<Heading::West>();
    }

    // Any sixteen bits of this are a set of detectors, rotated.
    static Ints twice(Ints glances) { return glances | V::shiftLeft(glances, logic::kGlanceBits); }
    Ints turnOf(std::size_t i) const { return V::load(&robugs_.heading[first_ + i]) * Port::kGlanceBits; }
    // Shifts, unlike constants, need no register.
    static Ints flag(Ints mask, int bit) { return V::shiftLeft(V::shiftRight(mask, 31), bit); }
    static Ints whereSet(Ints values, int bit) { return V::shiftLeft(values, 31 - bit) >> 31; }
    template <Heading Toward>
    static Ints askingForRobugs(Ints asked) {
        return whereSet(asked, bitOf(PartKind::EnemyRadar, Toward)) |
               whereSet(asked, bitOf(PartKind::FriendRadar, Toward));
    }

    // The robugs for which `test(i)` gives all ones.
    std::uint64_t those(const auto& test) const {
        std::uint64_t set = 0;
        for (std::size_t i = 0, count = count_; i < count; i += V::kLanes) set |= V::lanesSet(test(i)) << i;
        return set & firstOfBlock(count_);
    }

    std::uint64_t locate() {
        const Place* places = &robugs_.place[first_];
        const DesignIndex* designs = &robugs_.design[first_];
        const Mind* minds = state_.roster.minds();
        return those([&](std::size_t i) {
            V::store(&rowByte_[i], sizes_.bitInRow(V::load(places + i)) >> 3);
            V::store(&columnByte_[i], sizes_.bitInColumn(V::load(places + i)) >> 3);
            // A lane past the end may hold a design that is gone.
            V::store(&asked_[i],
                     (V::load(designs + i) & (V::laneNumbers() < V::all(count_ - i))) * int{sizeof(Mind) / 8});
            const Ints mind = V::template gather<8>(minds, &asked_[i]);
            V::store(&asked_[i],
                     V::shiftRight(V::shiftLeft(twice(mind & logic::kGlances), turnOf(i)), logic::kGlanceBits));
            V::store(&beamLength_[i], V::shiftRight(V::shiftLeft(mind, 1), 17));
            return mind >> 31;
        });
    }

    void readAhead(std::size_t i, bool isInColumns) const {
        const Place place = robugs_.place[first_ + i];
        for (const std::uint32_t* plane : {grid_.solid, grid_.fixed})
            isInColumns ? ahead_.fetchColumn(plane, place) : ahead_.fetchRow(plane, place);
        if (isInColumns) {
            ahead_.fetchDirectory(place);
            fetchEntries(first_ + i + 32 * kBlock, robugs_.badge);
        } else {
            fetchEntries(first_ + i + 4 * kBlock, robugs_.id, robugs_.place, robugs_.design, robugs_.memory);
        }
    }

    // The nearest cell is in bit 0 when rising, and in bit 23 when falling.
    template <Heading Falling, Heading Rising>
    void glanceBothWays(const BlockOfWords& ownByte) {
        constexpr bool kVertical = isVertical(Rising);
        const Place* places = &robugs_.place[first_];
        // Three bytes back puts the robug's own cell in the top byte of the low half.
        const std::uint8_t* solidPlane = GridView::bytes(grid_.solid) - 3;
        const std::uint8_t* fixedPlane = GridView::bytes(grid_.fixed) - 3;
        const Ints longest = V::all(std::min<int>((kVertical ? grid_.height : grid_.width) - 1, kGlanceCells));
        const bool throughWalls = state_.rules.radarThroughWalls;
        for (std::size_t i = 0, count = count_; i < count; i += V::kLanes) {
            if (ahead_.isOn()) readAhead(i, kVertical);
            const auto solid = V::template gatherWords<1>(solidPlane, &ownByte[i]);
            const auto fixed = V::template gatherWords<1>(fixedPlane, &ownByte[i]);
            const Ints offset = (kVertical ? sizes_.yOf(V::load(places + i)) : V::load(places + i)) & 7;
            const auto before = [&](const typename V::Halves& line) { return V::shiftRight(line.low, offset); };
            const auto after = [&](const typename V::Halves& line) {
                return V::shiftRight(before(line), kGlanceCells + 1) | V::shiftLeft(line.high, offset ^ 7);
            };
            const Ints unseen = kGlanceCells - V::min(V::load(&beamLength_[i]), longest);
            const Ints reach = V::shiftRight(V::all((1 << kGlanceCells) - 1), unseen);
            const Ints found =
                glance<Falling>(i, before(solid), before(fixed), V::shiftLeft(reach, unseen), throughWalls) |
                glance<Rising>(i, after(solid), after(fixed), reach, throughWalls);
            V::store(&found_[i], kVertical ? V::load(&found_[i]) | found : found);
        }
    }

    // So far every robug seen counts as an enemy.
    template <Heading Toward>
    Ints glance(std::size_t i, Ints solid, Ints fixed, Ints reach, bool throughWalls) {
        const Ints bumps = V::shiftLeft(solid, isRising(Toward) ? 31 : 32 - kGlanceCells);
        if (throughWalls) [[unlikely]]
            reach &= ~(solid & fixed);
        solid &= reach;
        fixed &= reach;
        V::store(&solid_[static_cast<int>(Toward)][i], solid);
        V::store(&fixed_[static_cast<int>(Toward)][i], fixed);
        // Negative where there is a nearest cell of `wanted`, and it is not in `other` too.
        const auto nearestIsNoWall = [](Ints wanted, Ints other) -> Ints {
            if constexpr (isRising(Toward)) return (V::lowestBitAlone(wanted) & other) - V::lowestBitAlone(wanted);
            return (wanted & other) - (wanted & ~other);
        };
        return flag(bumps, bitOf(PartKind::Bumper, Toward)) |
               flag(nearestIsNoWall(fixed, solid), bitOf(PartKind::FoodRadar, Toward)) |
               flag(nearestIsNoWall(solid, fixed), bitOf(PartKind::EnemyRadar, Toward));
    }

    // Tells friend from foe, as Badge::takesForEnemy does.
    template <Heading Toward>
    void identify() {
        constexpr int kEnemy = bitOf(PartKind::EnemyRadar, Toward);
        const Place* places = &robugs_.place[first_];
        const Badge* badges = robugs_.badge.data();
        const std::uint64_t seeing = those([&](std::size_t i) {
            return whereSet(V::load(&found_[i]), kEnemy) & askingForRobugs<Toward>(V::load(&asked_[i]));
        });
        if (seeing == 0) return;
        const std::size_t end = std::bit_width(seeing);
        for (std::size_t i = 0; i < end; i += V::kLanes) {
            const Ints solid = V::load(&solid_[static_cast<int>(Toward)][i]);
            const Ints offset =
                isRising(Toward) ? V::highestBit(V::lowestBitAlone(solid)) + 1 : V::highestBit(solid) - kGlanceCells;
            const Ints place =
                sizes_.moved(V::load(places + i), isVertical(Toward) ? V::shiftLeft(offset, 16) : offset & 0xFFFF);
            V::store(&seen_[i], sizes_.bitInRow(sizes_.wrapped(place)));
        }
        state_.scratch.directory.view(grid_).forEach(seeing, seen_.data(), [&](std::size_t i, std::uint32_t other) {
            seen_[i] = std::bit_cast<std::uint32_t>(badges[other]);
        });
        // Lanes that looked nothing up either see no robug or do not care.
        for (std::size_t i = 0; i < end; i += V::kLanes) {
            const Ints own = V::load(badges + first_ + i);
            const Ints other = V::load(&seen_[i]);
            const Ints type = own & V::all(Badge::kType);
            const Ints telling = V::all(Badge::kType) ^ (type == static_cast<int>(RobugType::Social));
            const Ints isFriend =
                (((own ^ other) & telling & V::all(Badge::kType | Badge::kSpecies)) == 0) & (type > 0);
            const Ints found = V::load(&found_[i]);
            V::store(&found_[i],
                     (found & ~flag(isFriend | V::shiftLeft(other, 31 - Badge::kHiddenShift), kEnemy)) |
                         flag(isFriend & V::shiftLeft(found, 31 - kEnemy), bitOf(PartKind::FriendRadar, Toward)));
        }
    }

    // For the beams that met nothing in the glance, and go on.
    template <Heading Toward>
    void lookFurther() {
        const auto follow = [&](Sought sought, const BlockOfWords& met, const auto& asks, const auto& note) {
            const std::uint64_t open = those([&](std::size_t i) {
                return (V::load(&met[i]) == 0) & asks(V::load(&asked_[i])) & (V::load(&beamLength_[i]) > kGlanceCells);
            });
            processor::forEachBit(open, [&](std::size_t i) {
                view_.turnTo(first_ + i);
                const Beam<Toward> beam(grid_, state_.wraps(), robugs_.place[first_ + i]);
                found_[i] |=
                    note(view_.follow(beam, static_cast<int>(beamLength_[i]), sought, state_.rules.radarThroughWalls));
            });
        };
        using Of = Sighting::Of;
        constexpr int kFood = bitOf(PartKind::FoodRadar, Toward);
        follow(
            Sought::Food, fixed_[static_cast<int>(Toward)], [](Ints asked) { return whereSet(asked, kFood); },
            [](Of met) { return unsigned{met == Of::Food} << kFood; });
        follow(
            Sought::Robug, solid_[static_cast<int>(Toward)], [](Ints asked) { return askingForRobugs<Toward>(asked); },
            [](Of met) {
                return unsigned{met == Of::Enemy} << bitOf(PartKind::EnemyRadar, Toward) |
                       unsigned{met == Of::Friend} << bitOf(PartKind::FriendRadar, Toward);
            });
    }

    State& state_;
    const Population& robugs_;
    RobugView view_;
    ReadAhead ahead_;
    GridView grid_;
    GridVectors<Path> sizes_;

    // From stage to stage of one block. Sets of detectors are by heading rather than by facing.
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    alignas(64) BlockOfWords rowByte_;
    BlockOfWords columnByte_;
    BlockOfWords asked_;
    BlockOfWords beamLength_;
    BlockOfWords found_;
    BlockOfWords seen_;                  ///< a cell, and then the badge of the robug in it
    std::array<BlockOfWords, 4> solid_;  ///< by heading: the cells of the glance
    std::array<BlockOfWords, 4> fixed_;
};

}  // namespace robugs::engine
