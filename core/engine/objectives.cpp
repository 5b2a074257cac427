#include <algorithm>

#include "core/arena/formulas.h"
#include "core/arena/standing.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

void holdLocations(State& state) {
    for (VictoryLocation& location : state.arena.locations) {
        if (const Place place = Place::of(location.at); state.grid.view()[place] == Content::Robug)
            if (const RobugType type = state.robugs.badge[state.robugAt(place)].type(); isTeam(type))
                location.holder = type;
        if (!location.holder || state.arena.verdict) continue;
        std::int64_t& points = state.arena.teams[teamNumber(*location.holder)].points;
        points = std::min(points + location.points, kMaxPoints);
    }
}

Standings countTeams(const State& state) {
    const Population& robugs = state.robugs;
    Standings standings = emptyStandings(state.arena);
    for (std::size_t i = 0; i < robugs.count; ++i)
        if (const RobugType type = robugs.badge[i].type(); isTeam(type))
            standings[teamNumber(type)].add(state.chassisOf(robugs.design[i]), robugs.countOf<Counter::Damage>(i),
                                            state.traitsOf(i).parts, state.plotOf(i).zone);
    return standings;
}

// Without counting every robug's hit points, which only the winner's name depends on.
bool isDecided(const State& state, std::uint64_t now) {
    unsigned types = 0;
    for (std::size_t i = 0; i < state.robugs.count; ++i) types |= 1U << static_cast<int>(state.robugs.badge[i].type());
    Standings standings = emptyStandings(state.arena);
    for (Standing& team : standings) team.robugs = types >> static_cast<int>(team.team) & 1;
    return judge(standings, state.rules, now).has_value();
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

void payTribute(State& state) {
    for (std::uint32_t i = 0; i < state.robugs.count; ++i)
        if (const Zone zone = state.plotOf(i).zone; zone >= Zone::GreenTribute)
            state.robugs.badge[i].setType(
                kTeams[static_cast<std::size_t>(zone) - static_cast<std::size_t>(Zone::GreenTribute)]);
}

void scoreObjectives(State& state) {
    holdLocations(state);
    const std::uint64_t now = state.tick + 1;
    const auto interval = static_cast<std::uint64_t>(state.rules.hillInterval);
    const bool countsHill = interval != 0 && now % interval == 0;
    if (state.arena.verdict || (!countsHill && !isDecided(state, now))) return;
    Standings standings = countTeams(state);
    if (countsHill) shareFame(state.arena, standings, now / interval - 1);
    state.arena.verdict = judge(standings, state.rules, now);
}

}  // namespace robugs::engine
