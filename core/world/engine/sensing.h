#pragma once

#include <array>

#include "core/base/vectors.h"
#include "core/logic/wiring.h"
#include "core/world/engine/beams.h"
#include "core/world/engine/state.h"

namespace robugs::engine {

/// So few robugs are quicker served by a Beam for each detector, and need no margins.
inline constexpr std::size_t kTooFewToGlance = 2;

/// Reads the detectors of a block of robugs. A glance at the nearest cells, for several robugs and all four headings
/// at once, settles most of them; the rest each follow a Beam. The grid's margins must be up to date.
template <class Path>
class Sensing {
public:
    /// For each robug, its SenseBits. Until the last stage they are by heading rather than by facing.
    using Found = std::array<logic::SenseBits, kBlock>;

    explicit Sensing(State& state)
        : state_(state),
          grid_(state.grid.view()),
          range_(state.rules.radarRange),
          wraps_(state.wraps()),
          throughWalls_(state.rules.radarThroughWalls) {}

    void sense(std::size_t first, std::size_t count, Found& found) {
        const Population& robugs = state_.robugs;
        if (count <= kTooFewToGlance) {
            for (std::size_t i = 0; i < count; ++i) {
                const logic::SenseBits asked = state_.roster.minds()[robugs.design[first + i]].senses;
                const int turn = 8 * robugs.heading[first + i];
                found[i] = std::rotr(followBeams(first + i, std::rotl(asked, turn)), turn);
            }
            return;
        }
        // Each stage runs over the whole block, so that the loads of many robugs are under way together.
        for (std::size_t i = 0; i < count; i += V::kLanes) locate(first, i, count);
        for (std::size_t i = 0; i < count; i += V::kLanes) glance(first, i, found);
        std::uint64_t unsettled = 0;
        for (std::size_t i = 0; i < count; i += V::kLanes) unsettled |= judgeRobugsSeen(first, i, found) << i;
        processor::forEachBit(unsettled & firstOfBlock(count),
                              [&](std::size_t i) { found[i] |= followBeams(first + i, open_[i]); });
        for (std::size_t i = 0; i < count; i += V::kLanes)
            V::store(&found[i], V::rotateLeft(V::load(&found[i]), V::load(&robugs.heading[first + i]) * -8 & 31));
    }

private:
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;
    using Column = std::array<std::uint32_t, kBlock>;

    static constexpr int kGlanceCells = 24;
    static constexpr int kEnemyBit = logic::senseBit(PartKind::EnemyRadar, 0);

    static constexpr int flag(PartKind detector, Heading heading) {
        return 1 << logic::senseBit(detector, static_cast<int>(heading));
    }

    /// What a glance has learnt so far.
    struct Learnt {
        Ints cell;
        Ints asked;
        Ints found{};
        Ints open{};
    };

    void locate(std::size_t first, std::size_t i, std::size_t count) {
        const Population& robugs = state_.robugs;
        const Ints place = V::load(&robugs.place[first + i]);
        const Ints x = place & 0xFFFF;
        const Ints y = place >> 16;
        V::store(&rowByte_[i], (y * V::all(grid_.rowBits) + x) >> 3);
        V::store(&columnByte_[i], (x * V::all(grid_.columnBits) + y + V::all(grid_.firstColumn)) >> 3);
        // A lane past the end may hold a design that is gone.
        V::store(&design_[i], V::load(&robugs.design[first + i]) & (V::laneNumbers() < V::all(count - i)));
    }

    void glance(std::size_t first, std::size_t i, Found& found) {
        const Population& robugs = state_.robugs;
        const Ints place = V::load(&robugs.place[first + i]);
        const Ints x = place & 0xFFFF;
        const Ints y = place >> 16;
        const Ints turn = V::load(&robugs.heading[first + i]) * 8;
        const auto [senses, speciesTag] = V::template gatherWords<sizeof(Mind)>(state_.roster.minds(), &design_[i]);
        V::store(&speciesTag_[i], speciesTag);

        Learnt learnt{y * V::all(grid_.width) + x, V::rotateLeft(senses, turn)};
        glanceBothWays<Heading::West, Heading::East>(i, rowByte_, x, grid_.width, learnt);
        glanceBothWays<Heading::North, Heading::South>(i, columnByte_, y, grid_.height, learnt);
        V::store(&found[i], learnt.found);
        V::store(&open_[i], learnt.open & learnt.asked);
    }

    template <Heading Falling, Heading Rising>
    void glanceBothWays(std::size_t i, const Column& ownByte, Ints at, int side, Learnt& learnt) {
        // Three bytes back puts the robug's own cell in the top byte of the low half.
        const auto solid = V::template gatherWords<1>(GridView::bytes(grid_.solid) - 3, &ownByte[i]);
        const auto fixed = V::template gatherWords<1>(GridView::bytes(grid_.fixed) - 3, &ownByte[i]);
        const Ints offset = at & 7;
        const auto before = [&](const typename V::Halves& line) { return V::shiftRight(line.low, offset); };
        const auto after = [&](const typename V::Halves& line) {
            return V::shiftRight(before(line), kGlanceCells + 1) | V::shiftLeft(line.high, offset ^ 7);
        };
        glanceToward<Falling>(i, before(solid), before(fixed), at, side, learnt);
        glanceToward<Rising>(i, after(solid), after(fixed), at, side, learnt);
    }

    // The nearest cell is in bit 0 when rising, and in bit 23 otherwise.
    template <Heading Toward>
    void glanceToward(std::size_t i, Ints solid, Ints fixed, Ints at, int side, Learnt& learnt) {
        constexpr bool kRising = Toward == Heading::East || Toward == Heading::South;
        constexpr bool kVertical = Toward == Heading::North || Toward == Heading::South;
        constexpr int kBumper = flag(PartKind::Bumper, Toward);
        constexpr int kFood = flag(PartKind::FoodRadar, Toward);
        constexpr int kEnemy = flag(PartKind::EnemyRadar, Toward);
        constexpr int kAll = (1 << kGlanceCells) - 1;

        const int length = std::min(range_, side - 1);
        const int reach = std::min(length, kGlanceCells);
        const Ints inReach = V::all(kRising ? (1 << reach) - 1 : kAll ^ kAll >> reach);
        solid &= inReach;
        fixed &= inReach;
        constexpr int kToBumper = std::countr_zero(unsigned{kBumper}) - (kRising ? 0 : kGlanceCells - 1);
        learnt.found |= (kToBumper < 0 ? solid >> (-kToBumper & 31) : V::shiftLeft(solid, kToBumper & 31)) & kBumper;
        if (throughWalls_) {
            const Ints walls = solid & fixed;
            solid ^= walls;
            fixed ^= walls;
        }
        // Of two sets of cells, all ones where the nearest of `wanted` is not in `other`, and so is no wall.
        const auto nearestIsNoWall = [](Ints wanted, Ints other) -> Ints {
            if constexpr (kRising) return (V::lowestBitAlone(wanted) & ~other) > 0;
            return (wanted & ~other) > (wanted & other);
        };
        learnt.found |= nearestIsNoWall(fixed, solid) & kFood;
        if (reach < length) learnt.open |= ((fixed == 0) & kFood) | ((solid == 0) & kEnemy);

        const Ints seesRobug = nearestIsNoWall(solid, fixed) & ((learnt.asked & kEnemy) > 0);
        Ints away = kRising ? V::highestBit(V::lowestBitAlone(solid)) + 1 : V::highestBit(solid) - kGlanceCells;
        const Ints sides = V::all(side);
        away += kRising ? -(sides & ~(sides > at + away)) : sides & (at + away) >> 31;
        if (kVertical) away *= V::all(grid_.width);
        V::store(&cellSeen_[static_cast<int>(Toward)][i], (learnt.cell + away) & seesRobug);
        learnt.found |= seesRobug & kEnemy;
    }

    // So far every robug seen counts as an enemy. Returns the lanes that still have open questions.
    std::uint64_t judgeRobugsSeen(std::size_t first, std::size_t i, Found& found) {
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
        const Ints seen = V::load(&found[i]);
        const Ints friends = seen & alike & isChoosy;
        Ints open = V::load(&open_[i]);
        if (!state_.roster.tagsAreExact()) open |= friends & isSocial;
        V::store(&found[i], seen ^ friends);
        V::store(&open_[i], open);
        return V::lanesSet(open != 0);
    }

    logic::SenseBits followBeams(std::size_t robug, logic::SenseBits asked) const {
        logic::SenseBits found = 0;
        processor::forEachBit(asked, [&](std::size_t bit) { found |= logic::SenseBits{follow(robug, bit)} << bit; });
        return found;
    }

    bool follow(std::size_t robug, std::size_t bit) const {
        Beam beam(grid_, wraps_, state_.robugs.place[robug], static_cast<unsigned>(bit / 8));
        if (bit % 8 == logic::senseBit(PartKind::Bumper, 0)) {
            int cells = 1;
            return beam.advance(Beam::Stops::solid(grid_, false), cells) != Beam::End::Spent;
        }
        const bool seeksFood = bit % 8 != kEnemyBit;
        const auto stops =
            seeksFood ? Beam::Stops::fixed(grid_, throughWalls_) : Beam::Stops::solid(grid_, throughWalls_);
        int cells = std::min(range_, beam.side() - 1);
        if (beam.advance(stops, cells) != Beam::End::Stop) return false;
        const bool isWall = beam.isIn(stops.otherPlane);
        if (seeksFood) return !isWall;
        return !isWall && isEnemy(robug, occupant::indexOf(grid_[beam.place()]));
    }

    bool isEnemy(std::size_t robug, std::size_t other) const {
        const Population& robugs = state_.robugs;
        const RobugType type = robugs.type[robug];
        const bool otherSpecies =
            state_.roster.species(robugs.design[robug]) != state_.roster.species(robugs.design[other]);
        const bool isSocial = type == RobugType::Social;
        return (type == RobugType::Independent) | (isSocial & otherSpecies) |
               (!isSocial & (type != robugs.type[other]));
    }

    const State& state_;
    GridView grid_;
    int range_;
    bool wraps_;
    bool throughWalls_;

    // From stage to stage of one block.
    Column rowByte_;
    Column columnByte_;
    Column design_;
    Column speciesTag_;
    Column open_;
    std::array<Column, 4> cellSeen_;
};

}  // namespace robugs::engine
