#include <array>

#include "core/logic/brain.h"
#include "core/world/engine/beams.h"
#include "core/world/engine/phases.h"

namespace robugs::engine {
namespace {

using logic::SenseBits;
using processor::forEachBit;

// Robugs sense in groups: large enough that setting up a beam is shared, small enough to stay in the first cache.
constexpr std::size_t kSenseGroup = 4 * kBlock;

struct SenseGroup {
    std::size_t first;
    std::size_t count;
    // For each robug, by heading rather than by facing: what its design asks, and what it finds.
    std::array<std::uint8_t, kSenseGroup> radars;
    std::array<std::uint8_t, kSenseGroup> bumpers;
    std::array<SenseBits, kSenseGroup> found;
    unsigned anyRadars;
    unsigned anyBumpers;
};

void listDetectors(const State& state, SenseGroup& group) {
    const Mind* minds = state.roster.minds();
    const DesignIndex* design = &state.robugs.design[group.first];
    const std::uint8_t* heading = &state.robugs.heading[group.first];
    unsigned anyRadars = 0;
    unsigned anyBumpers = 0;
    for (std::size_t i = 0, count = group.count; i < count; ++i) {
        const Mind& mind = minds[design[i]];
        const std::uint8_t radars = mind.radars[heading[i]];
        const std::uint8_t bumpers = mind.bumpers[heading[i]];
        group.radars[i] = radars;
        group.bumpers[i] = bumpers;
        group.found[i] = 0;
        anyRadars |= radars;
        anyBumpers |= bumpers;
    }
    group.anyRadars = anyRadars;
    group.anyBumpers = anyBumpers;
}

// By the top bits of a robug's occupant: the bits in which an enemy's differs from it.
constexpr std::array<Occupant, 8> kEnemyDiffersIn{0,
                                                  occupant::kIndexBits,
                                                  occupant::kSpeciesBits,
                                                  occupant::kTypeBits,
                                                  occupant::kTypeBits,
                                                  occupant::kTypeBits,
                                                  occupant::kTypeBits,
                                                  0};

[[gnu::noinline]] bool differInSpecies(const State& state, Occupant a, Occupant b) {
    const auto speciesOf = [&](Occupant o) { return state.roster.species(state.robugs.design[occupant::indexOf(o)]); };
    return speciesOf(a) != speciesOf(b);
}

template <Heading Toward, bool ThroughWalls, class Path>
void senseToward(Path path, const State& state, const GridView& grid, SenseGroup& group) {
    constexpr int kDirection = static_cast<int>(Toward);
    const Beam<Toward, ThroughWalls> beam(grid, state.rules);
    const Place* place = &state.robugs.place[group.first];
    const auto run = [&](PartKind kind, const std::uint8_t* asked, unsigned any, int bit, const auto& detect) {
        if ((any >> bit & 1) == 0) return;
        forEachFlagged(path, asked, {0, group.count}, bit, [&](std::uint32_t i) {
            group.found[i] |= SenseBits{detect(place[i])} << logic::senseBit(kind, kDirection);
        });
    };

    run(PartKind::Bumper, group.bumpers.data(), group.anyBumpers, kDirection,
        [&](Place p) { return beam.feelsSolid(p); });
    run(PartKind::FoodRadar, group.radars.data(), group.anyRadars, kDirection,
        [&](Place p) { return beam.seesFood(p); });

    const bool tagsAreExact = state.roster.tagsAreExact();
    run(PartKind::EnemyRadar, group.radars.data(), group.anyRadars, 4 + kDirection, [&](Place p) -> bool {
        const Occupant self = grid[p];
        const Occupant other = beam.firstRobug(p);
        const Occupant telling = kEnemyDiffersIn[self >> 29];
        const bool isRobug = other < occupant::kWall;
        const bool differs = ((self ^ other) & telling) != 0;
        if (!tagsAreExact) {
            const bool unsure = isRobug & !differs & (self != other) & (telling == occupant::kSpeciesBits);
            if (unsure) [[unlikely]]
                return differInSpecies(state, self, other);
        }
        return isRobug & differs;
    });
}

template <bool ThroughWalls, class Path>
void sense(Path path, const State& state, const GridView& grid, SenseGroup& group) {
    senseToward<Heading::North, ThroughWalls>(path, state, grid, group);
    senseToward<Heading::East, ThroughWalls>(path, state, grid, group);
    senseToward<Heading::South, ThroughWalls>(path, state, grid, group);
    senseToward<Heading::West, ThroughWalls>(path, state, grid, group);
}

// Small designs decide here, by one lookup. Large ones are only given their senses.
template <class Path>
void decide(Path /*path*/, State& state, const SenseGroup& group, const Draw draw) {
    Population& robugs = state.robugs;
    const Mind* minds = state.roster.minds();
    logic::Lanes* lanes = state.roster.lanes().data();
    const std::size_t first = group.first;
    const RobugId* id = &robugs.id[first];
    const DesignIndex* design = &robugs.design[first];
    const std::uint8_t* heading = &robugs.heading[first];
    std::uint32_t* memory = &robugs.memory[first];
    std::uint8_t* motion = &robugs.motion[first];
    std::uint8_t* guns = &robugs.guns[first];

    for (std::size_t i = 0, count = group.count; i < count; ++i) {
        const Mind& mind = minds[design[i]];
        const SenseBits senses = std::rotr(group.found[i], 8 * heading[i]);
        if (mind.table == nullptr) [[unlikely]] {
            lanes[mind.lanes].present(memory[i], static_cast<std::uint32_t>(first + i), senses);
            continue;
        }
        const std::uint64_t inputs = logic::Brain::inputs(senses, draw(id[i]), memory[i]);
        const std::uint32_t entry = mind.table[Path::extractBits(inputs, mind.inputMask)];
        memory[i] = entry >> logic::Brain::kNextMemoryShift;
        motion[i] = static_cast<std::uint8_t>(entry);
        guns[i] = static_cast<std::uint8_t>(entry >> logic::kGunBits);
    }
}

void runLargeDesigns(State& state) {
    if (state.roster.lanes().empty()) return;
    Population& robugs = state.robugs;
    const logic::Lanes::Tick tick{state.seed, state.tick, robugs.id.data(), robugs.motion.data(), robugs.guns.data()};
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        std::size_t turn = 0;
        for (logic::Lanes& lanes : state.roster.lanes())
            for (std::size_t batch = 0; batch < lanes.batchCount(); ++batch)
                if (turn++ % state.slices == slice)
                    lanes.evaluate(batch, tick, state.scratch.workspaces[slice].registers);
    });
}

}  // namespace

void senseAndThink(State& state) {
    const Draw draw = state.draw(Purpose::RandomPart);
    state.forEachSlice([&](std::size_t slice, auto path) {
        const Range range = state.share(slice, state.robugs.count);
        const GridView grid = state.grid.view();
        SenseGroup group;  // NOLINT(cppcoreguidelines-pro-type-member-init): clearing it would dwarf a small tick
        for (group.first = range.begin; group.first < range.end; group.first += kSenseGroup) {
            group.count = std::min(kSenseGroup, range.end - group.first);
            listDetectors(state, group);
            if (state.rules.radarThroughWalls) {
                sense<true>(path, state, grid, group);
            } else {
                sense<false>(path, state, grid, group);
            }
            decide(path, state, group, draw);
        }
    });
    runLargeDesigns(state);
}

}  // namespace robugs::engine
