#include "core/arena/formulas.h"
#include "core/engine/decider.h"
#include "core/engine/detectors.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

constexpr logic::SenseBits inEveryDirection(PartKind detector) {
    return 0x01010101U << logic::senseBit(detector, 0);
}

// From a bit for each heading to that detector's bit in each byte.
constexpr logic::SenseBits spreadOverHeadings(unsigned headings, PartKind detector) {
    return (headings * 0x00204081U & 0x01010101U) << logic::senseBit(detector, 0);
}

/// Reads every kind of detector, for one robug at a time.
class ArenaSenses {
public:
    explicit ArenaSenses(State& state)
        : state_(state), grid_(state.grid.view()), plain_(state), cover_(state.draw(Purpose::Cover)) {
        markThreats();
    }

    /// All that matter to its design, by facing.
    logic::SenseBits readDirected(std::size_t robug) const {
        const Population& robugs = state_.robugs;
        const int turn = 8 * robugs.heading[robug];
        const logic::SenseBits asked = std::rotl(state_.mindOf(robug).senses, turn);
        const int range = radarRange(state_.chassisOf(robugs.design[robug]), state_.rules);

        logic::SenseBits found = plain_.read(
            robug, asked & (inEveryDirection(PartKind::Bumper) | inEveryDirection(PartKind::FoodRadar)), range);
        const logic::SenseBits radars =
            asked & (inEveryDirection(PartKind::EnemyRadar) | inEveryDirection(PartKind::FriendRadar));
        for (int heading = 0; heading < 4; ++heading)
            if ((radars >> 8 * heading & 0xFF) != 0) found |= lookForRobug(robug, heading, range);
        found |= spreadOverHeadings(state_.scratch.threats[robug], PartKind::MissileSensor) |
                 spreadOverHeadings(robugs.condition[robug].hitFrom, PartKind::HitSensor);
        if ((asked & inEveryDirection(PartKind::Compass)) != 0)
            found |= spreadOverHeadings(
                objectiveHeadings(state_.arena, robugs.place[robug].point(), robugs.type[robug]), PartKind::Compass);
        return std::rotr(found, turn);
    }

    logic::StatusBits readUndirected(std::size_t robug) const {
        const Population& robugs = state_.robugs;
        unsigned found = 0;
        processor::forEachBit(state_.mindOf(robug).inputMask >> logic::kStatusShift & 0xFF, [&](std::size_t bit) {
            const auto detector = static_cast<PartKind>(static_cast<std::size_t>(PartKind::InCover) + bit);
            if (readStatus(detector, state_.arena, state_.chassisOf(robugs.design[robug]), robugs.place[robug].point(),
                           robugs.type[robug], robugs.condition[robug]))
                found |= 1U << bit;
        });
        return static_cast<logic::StatusBits>(found);
    }

private:
    // What ends a beam, or kEmpty if nothing does.
    Occupant firstSolid(Place from, int heading, int range, bool passesWalls) const {
        Occupant met = occupant::kEmpty;
        withBeam(grid_, state_.wraps(), from, heading, [&](auto beam) {
            int cells = std::min(range, beam.side() - 1);
            if (beam.advance(Stops::solid(grid_, passesWalls), cells) == BeamEnd::Stop) met = grid_[beam.place()];
            return true;
        });
        return met;
    }

    logic::SenseBits lookForRobug(std::size_t robug, int heading, int range) const {
        const Population& robugs = state_.robugs;
        const Occupant met = firstSolid(robugs.place[robug], heading, range, state_.rules.radarThroughWalls);
        if (!occupant::isRobug(met)) return 0;
        const std::uint32_t other = occupant::indexOf(met);
        if (!plain_.isEnemy(robug, other)) return 1U << logic::senseBit(PartKind::FriendRadar, heading);
        if (isHidden(robugs.id[other], state_.plotOf(other).terrain, robugs.condition[other], cover_)) return 0;
        return 1U << logic::senseBit(PartKind::EnemyRadar, heading);
    }

    // Each missile warns the first robug in its way.
    void markThreats() {
        std::vector<std::uint8_t>& threats = state_.scratch.threats;
        threats.assign(state_.robugs.count, 0);
        if (!state_.roster.hasArenaParts()) return;
        const Shots& shots = state_.shots;
        for (std::size_t i = 0; i < shots.count; ++i) {
            const Course course = shots.course[i];
            const auto isTarget = [&](Occupant met) {
                return occupant::isRobug(met) && state_.robugs.id[occupant::indexOf(met)] != shots.cargo[i].shooter;
            };
            Occupant met = grid_[shots.place[i]];
            if (!isTarget(met)) met = firstSolid(shots.place[i], course.heading, course.cellsLeft, false);
            if (isTarget(met)) threats[occupant::indexOf(met)] |= static_cast<std::uint8_t>(1U << (course.heading ^ 2));
        }
    }

    State& state_;
    GridView grid_;
    Detectors plain_;
    Draw cover_;
};

// Takes the calls out of the byte that they share with the guns.
void broadcast(State& state) {
    for (TeamState& team : state.arena.teams) team.radio = 0;
    Population& robugs = state.robugs;
    for (std::size_t i = 0; i < robugs.count; ++i) {
        if (isTeam(robugs.type[i]))
            state.arena.teams[teamNumber(robugs.type[i])].radio |=
                static_cast<std::uint8_t>(robugs.guns[i] >> (logic::kCallBits - logic::kGunBits));
        robugs.guns[i] &= 0xF;
    }
}

}  // namespace

void prepareArena(State& state) {
    state.robugs.keepConditions();
    state.scratch.chassis.clear();
    for (const KeyedDesign& design : state.roster.designs())
        state.scratch.chassis.push_back(state.arena.findChassis(design.chassis));
}

void senseAndThinkInArena(State& state) {
    const ArenaSenses senses(state);
    const Draw draw = state.draw(Purpose::RandomPart);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        const Population& robugs = state.robugs;
        const Decider<Path> decider(state);
        const Range range = state.share(slice, robugs.count);
        for (std::size_t i = range.begin; i < range.end; ++i) {
            const logic::StatusBits status = senses.readUndirected(i);
            if (const Mind& mind = state.mindOf(i); mind.table == nullptr)
                state.roster.lanes()[mind.lanes].presentStatus(robugs.memory[i], status);
            const std::uint64_t all = senses.readDirected(i) | std::uint64_t{status} << logic::kStatusShift;
            decider.decide(i, logic::Brain::inputs(all, draw(robugs.id[i]), robugs.memory[i]));
        }
    });
    if (!state.roster.lanes().empty()) runLargeDesigns(state);
    broadcast(state);
}

}  // namespace robugs::engine
