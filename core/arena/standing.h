#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/arena/arena.h"
#include "core/rules/rules.h"

namespace robugs {

/// One team's line of the leaderboard.
struct Standing {
    RobugType team = RobugType::Green;
    std::int64_t points = 0;
    int fame = 0;
    std::int64_t hitPoints = 0;  ///< left, over all its robugs
    std::int64_t robugs = 0;
    std::int64_t parts = 0;  ///< what it draws from the supply
    std::int64_t partsOnHill = 0;

    /// Counts one robug.
    void add(const Chassis* chassis, int damage, std::size_t partCount, Zone zone);
    /// What a time limit compares: points, then fame, then hit points.
    std::array<std::int64_t, 3> score() const { return {points, fame, hitPoints}; }
};

/// In the order of kTeams.
using Standings = std::array<Standing, kTeams.size()>;

/// With the points and fame, but no robugs counted yet.
Standings emptyStandings(const Arena& arena);

/// Whether these options can ever decide a game.
bool hasEnding(const Rules& rules);
/// The verdict, if the game is over once the tick counter has reached `tick`.
std::optional<Verdict> judge(const Standings& standings, const Rules& rules, std::uint64_t tick);

}  // namespace robugs
