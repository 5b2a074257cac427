#pragma once

#include <array>

#include "core/engine/detectors.h"
#include "core/engine/grid_vectors.h"

namespace robugs::engine {

using BlockOfSenses = std::array<logic::SenseBits, kBlock>;

/// Reads the detectors of a block of robugs. A glance at the nearest cells, for several robugs and all four headings
/// at once, settles most of them; the rest go to Detectors. The grid's margins must be up to date.
template <class Path>
class Sensing {
public:
    explicit Sensing(State& state)
        : state_(state),
          detectors_(state),
          grid_(state.grid.view()),
          sizes_(grid_),
          alongRows_(state.rules, grid_.width),
          alongColumns_(state.rules, grid_.height),
          throughWalls_(state.rules.radarThroughWalls) {}

    void sense(std::size_t first, std::size_t count, BlockOfSenses& senses) {
        // Each stage runs over the whole block, so that the loads of many robugs are under way together.
        for (std::size_t i = 0; i < count; i += V::kLanes) locate(first, i, count);
        for (std::size_t i = 0; i < count; i += V::kLanes) glance(first, i);
        std::uint64_t unsettled = 0;
        for (std::size_t i = 0; i < count; i += V::kLanes) unsettled |= judgeRobugsSeen(first, i) << i;
        processor::forEachBit(unsettled & firstOfBlock(count),
                              [&](std::size_t i) { found_[i] |= detectors_.read(first + i, open_[i]); });
        for (std::size_t i = 0; i < count; i += V::kLanes)
            V::store(&senses[i],
                     V::rotateLeft(V::load(&found_[i]), V::load(&state_.robugs.heading[first + i]) * -8 & 31));
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;
    using Column = std::array<std::uint32_t, kBlock>;

    static constexpr int kGlanceCells = 24;

    static constexpr int flag(PartKind detector, Heading heading) {
        return 1 << logic::senseBit(detector, static_cast<int>(heading));
    }

    /// The cells of a glance that are on the beam. The nearest is in bit 0 when rising, and in bit 23 when falling.
    struct Reach {
        Reach(const Rules& rules, unsigned side) {
            const int length = std::min<int>(rules.radarRange, side - 1);
            const int cells = std::min(length, kGlanceCells);
            rising = V::all((1 << cells) - 1);
            falling = V::all(((1 << cells) - 1) << (kGlanceCells - cells));
            beamIsLonger = cells < length;
        }

        Ints rising;
        Ints falling;
        bool beamIsLonger;
    };

    /// What a glance has learnt so far. Sets of detectors are by heading rather than by facing.
    struct Learnt {
        Ints rowStart;  ///< these two add up to the robug's own cell
        Ints inRow;
        Ints asked;
        Ints found{};
        Ints open{};
    };

    void locate(std::size_t first, std::size_t i, std::size_t count) {
        const Ints place = V::load(&state_.robugs.place[first + i]);
        V::store(&rowByte_[i], sizes_.bitInRow(sizes_.xOf(place), sizes_.yOf(place)) >> 3);
        V::store(&columnByte_[i], sizes_.bitInColumn(sizes_.xOf(place), sizes_.yOf(place)) >> 3);
        // A lane past the end may hold a design that is gone.
        V::store(&design_[i], V::load(&state_.robugs.design[first + i]) & (V::laneNumbers() < V::all(count - i)));
    }

    void glance(std::size_t first, std::size_t i) {
        const Ints place = V::load(&state_.robugs.place[first + i]);
        const Ints x = sizes_.xOf(place);
        const Ints y = sizes_.yOf(place);
        const auto [senses, speciesTag] = V::template gatherWords<sizeof(Mind)>(state_.roster.minds(), &design_[i]);
        V::store(&speciesTag_[i], speciesTag);

        Learnt learnt{y * sizes_.rowCells, sizes_.inRow(x),
                      V::rotateLeft(senses, V::load(&state_.robugs.heading[first + i]) * 8)};
        glanceBothWays<Heading::West, Heading::East>(i, rowByte_, x, learnt);
        glanceBothWays<Heading::North, Heading::South>(i, columnByte_, y, learnt);
        V::store(&found_[i], learnt.found);
        V::store(&open_[i], learnt.open & learnt.asked);
    }

    template <Heading Falling, Heading Rising>
    void glanceBothWays(std::size_t i, const Column& ownByte, Ints at, Learnt& learnt) {
        // Three bytes back puts the robug's own cell in the top byte of the low half.
        const auto solid = V::template gatherWords<1>(GridView::bytes(grid_.solid) - 3, &ownByte[i]);
        const auto fixed = V::template gatherWords<1>(GridView::bytes(grid_.fixed) - 3, &ownByte[i]);
        const Ints offset = at & 7;
        const auto before = [&](const typename V::Halves& line) { return V::shiftRight(line.low, offset); };
        const auto after = [&](const typename V::Halves& line) {
            return V::shiftRight(before(line), kGlanceCells + 1) | V::shiftLeft(line.high, offset ^ 7);
        };
        glanceToward<Falling>(i, before(solid), before(fixed), at, learnt);
        glanceToward<Rising>(i, after(solid), after(fixed), at, learnt);
    }

    template <Heading Toward>
    void glanceToward(std::size_t i, Ints solid, Ints fixed, Ints at, Learnt& learnt) {
        constexpr bool kRising = Toward == Heading::East || Toward == Heading::South;
        constexpr bool kVertical = Toward == Heading::North || Toward == Heading::South;
        constexpr int kFood = flag(PartKind::FoodRadar, Toward);
        constexpr int kEnemy = flag(PartKind::EnemyRadar, Toward);
        constexpr int kNearest = kRising ? 0 : kGlanceCells - 1;
        constexpr int kToBumper = (logic::senseBit(PartKind::Bumper, static_cast<int>(Toward)) - kNearest);
        learnt.found |= (kToBumper < 0 ? solid >> (-kToBumper & 31) : V::shiftLeft(solid, kToBumper & 31)) &
                        flag(PartKind::Bumper, Toward);

        const Reach& reach = kVertical ? alongColumns_ : alongRows_;
        solid &= kRising ? reach.rising : reach.falling;
        fixed &= kRising ? reach.rising : reach.falling;
        if (throughWalls_) [[unlikely]] {
            const Ints walls = solid & fixed;
            solid ^= walls;
            fixed ^= walls;
        }
        if (reach.beamIsLonger) learnt.open |= ((fixed == 0) & kFood) | ((solid == 0) & kEnemy);

        // All ones where there is a nearest cell of `wanted`, and it is not in `other` too.
        const auto nearestIsNoWall = [](Ints wanted, Ints other) -> Ints {
            if constexpr (kRising) return (V::lowestBitAlone(wanted) & ~other) > 0;
            return (wanted & ~other) > (wanted & other);
        };
        const Ints seesRobug = nearestIsNoWall(solid, fixed) & ((learnt.asked & kEnemy) > 0);
        learnt.found |= (nearestIsNoWall(fixed, solid) & kFood) | (seesRobug & kEnemy);

        const Ints side = kVertical ? sizes_.height : sizes_.width;
        Ints seen = at + (kRising ? V::highestBit(V::lowestBitAlone(solid)) + 1 : V::highestBit(solid) - kGlanceCells);
        seen += kRising ? -side & ~(side > seen) : side & seen >> 31;
        const Ints cell = kVertical ? seen * sizes_.rowCells + learnt.inRow : learnt.rowStart + sizes_.inRow(seen);
        V::store(&cellSeen_[static_cast<int>(Toward)][i], cell & seesRobug);
    }

    // So far every robug seen counts as an enemy. Returns the lanes that still have open questions.
    std::uint64_t judgeRobugsSeen(std::size_t first, std::size_t i) {
        const Ints type = V::load(&state_.robugs.type[first + i]);
        const Ints isSocial = type == static_cast<int>(RobugType::Social);
        const Ints isChoosy = type > static_cast<int>(RobugType::Independent);
        const Ints telling = V::choose(isSocial, V::all(occupant::kSpeciesBits), V::all(occupant::kTypeBits));
        const Ints own = V::shiftLeft(V::load(&speciesTag_[i]), occupant::kSpeciesShift) |
                         V::shiftLeft(type + 1, occupant::kTypeShift);
        const auto alikeToward = [&](Heading heading) {
            const Ints other =
                V::template gather<sizeof(Occupant)>(grid_.occupants, &cellSeen_[static_cast<int>(heading)][i]);
            return (((other ^ own) & telling) == 0) & V::all(flag(PartKind::EnemyRadar, heading));
        };
        const Ints alike = alikeToward(Heading::North) | alikeToward(Heading::East) | alikeToward(Heading::South) |
                           alikeToward(Heading::West);
        const Ints seen = V::load(&found_[i]);
        const Ints friends = seen & alike & isChoosy;
        Ints open = V::load(&open_[i]);
        if (!state_.roster.tagsAreExact()) open |= friends & isSocial;
        V::store(&found_[i], seen ^ friends);
        V::store(&open_[i], open);
        return V::lanesSet(open != 0);
    }

    const State& state_;
    Detectors detectors_;
    GridView grid_;
    GridVectors<Path> sizes_;
    Reach alongRows_;
    Reach alongColumns_;
    bool throughWalls_;

    // From stage to stage of one block.
    Column rowByte_;
    Column columnByte_;
    Column design_;
    Column speciesTag_;
    Column found_;
    Column open_;
    std::array<Column, 4> cellSeen_;
};

}  // namespace robugs::engine
