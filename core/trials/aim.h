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
    Defeated,    ///< how many fewer robugs are outside the team; a run ends if the team loses one
    Mutants,     ///< how many mutants are alive at the end
};

inline constexpr std::array<std::string_view, 7> kGoalWords{"eaten", "population", "kills",  "survival",
                                                            "wins",  "defeated",   "mutants"};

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
