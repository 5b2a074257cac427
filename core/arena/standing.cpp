#include "core/arena/standing.h"

#include <algorithm>

#include "core/arena/formulas.h"

namespace robugs {
namespace {

// The one team with the most of something, unless that is shared.
template <class Measure>
std::optional<RobugType> soleLeader(const Standings& standings, const Measure& measure) {
    const Standing& best = *std::ranges::max_element(standings, {}, measure);
    if (std::ranges::count(standings, measure(best), measure) > 1) return std::nullopt;
    return best.team;
}

}  // namespace

void Standing::add(const Chassis* chassis, int damage, std::size_t partCount, Zone zone) {
    ++robugs;
    hitPoints += std::max(1, orPlain(chassis).hitPoints - damage);
    parts += static_cast<std::int64_t>(partCount);
    if (zone == Zone::Hill) partsOnHill += static_cast<std::int64_t>(partCount);
}

Standings emptyStandings(const Arena& arena) {
    Standings standings;
    for (std::size_t i = 0; i < kTeams.size(); ++i)
        standings[i] = {kTeams[i], arena.teams[i].points, arena.teams[i].fame};
    return standings;
}

bool hasEnding(const Rules& rules) {
    return rules.lastTeamWins || rules.timeLimit != 0 || rules.fameToWinThousandths != 0;
}

std::optional<Verdict> judge(const Standings& standings, const Rules& rules, std::uint64_t tick) {
    const auto fameOf = [](const Standing& team) { return team.fame; };
    const auto isAlive = [](const Standing& team) { return team.robugs > 0; };
    const int fameToWin = rules.fameToWinThousandths * (kFullFame / 1000);
    if (fameToWin != 0 && std::ranges::max(standings, {}, fameOf).fame >= fameToWin)
        return Verdict{tick, soleLeader(standings, fameOf)};
    if (rules.lastTeamWins && std::ranges::count_if(standings, isAlive) <= 1)
        return Verdict{tick, soleLeader(standings, isAlive)};
    if (rules.timeLimit != 0 && tick >= static_cast<std::uint64_t>(rules.timeLimit))
        return Verdict{tick, soleLeader(standings, [](const Standing& team) { return team.score(); })};
    return std::nullopt;
}

}  // namespace robugs
