#pragma once

#include "core/matches/ratings.h"

namespace robugs {

/// Of a table whose first entrant is the challenger, and whose others are the rungs from the lowest up. A rung is
/// climbed by winning more games there than are lost, once those below are climbed.
inline int rungsClimbed(const CrossTable& table) {
    const std::vector<Tally>& against = table.front();
    int climbed = 0;
    while (climbed + 1 < std::ssize(against) && against[climbed + 1].wins[0] > against[climbed + 1].wins[1]) ++climbed;
    return climbed;
}

}  // namespace robugs
