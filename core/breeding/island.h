#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/breeding/offspring.h"

namespace robugs::breeding {

/// A small population that breeds within itself.
struct Island {
    static constexpr std::size_t kMostMembers = 4;

    std::vector<Contender> members;      ///< best first; empty when it is to start afresh
    std::uint64_t stuckGenerations = 0;  ///< since its best fitness rose

    /// Less than any if there are no members.
    double bestFitness() const;
    /// Likelier to be a good one. There must be members.
    const Contender& anyParent(Dice& dice) const;
    /// Lets a child in if it is good enough, and drops the worst.
    void admit(const DesignPtr& design, double fitness);
};

/// The first of those with the best fitness.
const Island& leaderOf(std::span<const Island> islands);

/// Counts a generation, and empties the islands that have been stuck for too long. The leader is given longer.
void ageIslands(std::span<Island> islands);

}  // namespace robugs::breeding
