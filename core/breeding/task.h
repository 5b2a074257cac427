#pragma once

#include <span>
#include <vector>

#include "core/breeding/witness.h"
#include "core/matches/venue.h"
#include "core/trials/trial.h"

namespace robugs::breeding {

/// How a candidate did.
struct Outcome {
    double score = 0;  ///< 0 or more, and more is better
    /// For each case, its score with a little more for having come near. What the search goes by.
    std::vector<double> merits;
    double roaming = 0;  ///< the cells that it trod
    std::vector<Diary> diaries;
};

/// Seeds in a row. Each case counts them from its own.
struct Seeds {
    std::uint64_t first = 0;
    int count = 1;
};

/// What candidates are scored on: a case for each playfield, or each case of a challenge, and in matches for each
/// opponent too. It may be used on many threads at once.
class Task {
public:
    /// Throws Error if a setting is out of range, or a playfield has nothing to score.
    Task(const std::vector<Playfield>& playfields, const BreedSettings& settings);

    const Kit& kit() const { return kit_; }
    /// False if every candidate does the same on every seed.
    bool isLeftToChance() const { return isLeftToChance_; }
    /// A hash of whatever scores depend on, beyond the settings.
    std::uint64_t fingerprint() const;

    /// `hallOfFame` is played in self-play, beside the starting design.
    Outcome run(const DesignPtr& candidate, Seeds seeds, std::span<const DesignPtr> hallOfFame, const Poll& poll) const;

private:
    struct Run {
        double score = 0;
        double nearness = 0;  ///< 0 to 1
    };

    std::vector<DesignPtr> opponents(std::span<const DesignPtr> hallOfFame) const;
    Run runTrial(const Trial& given, const DesignPtr& candidate, std::uint64_t seed, Outcome& outcome,
                 bool keepsDiaries, const Poll& poll) const;
    Run runOnBench(const Trial& trial, const Design& candidate, std::uint64_t seed, Outcome& outcome,
                   bool keepsDiaries) const;
    Run playGames(const Venue& venue, const std::array<DesignPtr, 2>& players, std::uint64_t seed, Outcome& outcome,
                  bool keepsDiaries, const Poll& poll) const;
    double scoreOf(const Aim& aim, std::uint64_t count) const;

    Kit kit_;
    bool isChallenge_;
    std::vector<DesignPtr> against_;
    std::vector<Trial> trials_;
    std::vector<Venue> venues_;  ///< in their place, for matches
    bool isLeftToChance_ = true;
};

}  // namespace robugs::breeding
