#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/breeding/offspring.h"

namespace robugs::breeding {

/// A small population that breeds within itself.
struct Island {
    struct Member {
        std::shared_ptr<const Contender> contender;
        double score = 0;
        double fitness = 0;          ///< the sum of its merits, less a price for being large
        std::vector<double> merits;  ///< on each case, and last its roaming
    };

    static Member memberOf(const DesignPtr& design, const Outcome& outcome, const Kit& kit);

    std::vector<Member> members;         ///< fittest first; empty when it is to start afresh
    std::uint64_t stuckGenerations = 0;  ///< since its best fitness rose

    /// Less than any if there are no members.
    double bestFitness() const;
    /// Likelier to be a fit one, or the best at something. There must be members.
    const Contender& anyParent(Dice& dice) const;
    /// Lets a child in if it is fit enough or the best at something, and drops those who no longer are.
    void admit(const DesignPtr& design, const Outcome& outcome, const Kit& kit);
};

/// The first of those with the best fitness.
const Island& leaderOf(std::span<const Island> islands);

/// Counts a generation, and empties the islands that have been stuck for too long. The leader is given longer.
void ageIslands(std::span<Island> islands);

}  // namespace robugs::breeding
