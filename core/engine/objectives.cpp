#include <algorithm>

#include "core/arena/formulas.h"
#include "core/arena/standing.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

void payTribute(State& state) {
    if (state.arena.ground.isBare()) return;
    for (std::uint32_t i = 0; i < state.robugs.count; ++i) {
        const Zone zone = state.plotOf(i).zone;
        if (zone < Zone::GreenTribute) continue;
        state.robugs.type[i] = kTeams[static_cast<std::size_t>(zone) - static_cast<std::size_t>(Zone::GreenTribute)];
        state.restamp(i);
    }
}

void holdLocations(State& state) {
    for (VictoryLocation& location : state.arena.locations) {
        if (const Occupant here = state.grid[Place::of(location.at)]; occupant::isRobug(here))
            if (const RobugType type = state.robugs.type[occupant::indexOf(here)]; isTeam(type)) location.holder = type;
        if (!location.holder || state.arena.verdict) continue;
        std::int64_t& points = state.arena.teams[teamNumber(*location.holder)].points;
        points = std::min(points + location.points, kMaxPoints);
    }
}

Standings countTeams(const State& state) {
    const Population& robugs = state.robugs;
    Standings standings = emptyStandings(state.arena);
    for (std::size_t i = 0; i < robugs.count; ++i)
        if (isTeam(robugs.type[i]))
            standings[teamNumber(robugs.type[i])].add(state.chassisOf(robugs.design[i]), robugs.condition[i].damage,
                                                      state.mindOf(i).parts, state.plotOf(i).zone);
    return standings;
}

void shareFame(Arena& arena, Standings& standings, std::uint64_t count) {
    std::int64_t onHill = 0;
    for (const Standing& team : standings) onHill += team.partsOnHill;
    if (onHill == 0) return;
    for (Standing& team : standings) {
        team.fame = nextFame(team.fame, static_cast<int>(team.partsOnHill * kFullFame / onHill), count);
        arena.teams[teamNumber(team.team)].fame = team.fame;
    }
}

}  // namespace

void scoreObjectives(State& state) {
    payTribute(state);
    holdLocations(state);
    const std::uint64_t now = state.tick + 1;
    const auto interval = static_cast<std::uint64_t>(state.rules.hillInterval);
    const bool countsHill = interval != 0 && now % interval == 0;
    if (state.arena.verdict || (!countsHill && !hasEnding(state.rules))) return;
    Standings standings = countTeams(state);
    if (countsHill) shareFame(state.arena, standings, now / interval - 1);
    state.arena.verdict = judge(standings, state.rules, now);
}

}  // namespace robugs::engine
