#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace robugs {

/// What a trial counts. The family is the tried design's robugs and their descendants, and the team is theirs.
enum class Goal : std::uint8_t {
    Eaten,       ///< the food that the family ate
    Population,  ///< how many of it are alive at the end
    Kills,       ///< its hits on others
    Survival,    ///< the ticks that its members lived, added up
    Wins,        ///< 1 if the team won; a run ends with the game's verdict
    Reach,       ///< the victory locations in which a robug of the design has ended a tick
    Parked,      ///< those in which one stands at the end
    Visited,     ///< the cells in which one has begun or ended a tick
    Pattern,     ///< the free cells whose marks at the end are those of the challenge's pattern
    Table,       ///< the rows of the challenge's table that the design gets right on the bench
    Defeated,    ///< how many fewer robugs are outside the team; a run ends if the team loses one
    Mutants,     ///< how many mutants are alive at the end
};

inline constexpr std::array<std::string_view, 12> kGoalWords{"eaten",   "population", "kills",    "survival",
                                                             "wins",    "reach",      "parked",   "visited",
                                                             "pattern", "table",      "defeated", "mutants"};

constexpr bool isJudgedAtEnd(Goal goal) {
    return goal == Goal::Population || goal == Goal::Parked || goal == Goal::Pattern || goal == Goal::Mutants;
}

constexpr std::string_view word(Goal goal) {
    return kGoalWords[static_cast<int>(goal)];
}

/// What to count, and when to stop.
struct Aim {
    Goal goal = Goal::Eaten;
    std::uint64_t target = 0;  ///< a run ends on reaching this, unless the goal is counted at the end; 0 is none
    std::uint64_t ticks = 0;   ///< the most that a run takes
};

}  // namespace robugs
