#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules/keyed_design.h"
#include "core/world/aim.h"

namespace robugs {

struct Playfield;

/// The goals that are offered. For Goal::Wins, the score is the share of its games that a design won.
inline constexpr auto kBreedGoalWords = std::span(kGoalWords).first<static_cast<int>(Goal::Table) + 1>();

/// Fewer games than this say more about luck than about skill.
inline constexpr int kUsualSeedsForWins = 16;
inline constexpr int kMaxBreedSeeds = 10'000;

struct BreedSettings {
    std::string design;  ///< the key of the design in whose place the candidates run
    Goal goal = Goal::Eaten;
    std::uint64_t ticks = 500;           ///< of each run; at least 1
    std::uint64_t evaluations = 10'000;  ///< the most to spend; at least 1
    std::optional<double> target;        ///< a score that is good enough to stop at
    bool keepsBody = false;              ///< detectors and effectors stay as they are
    int seeds = 1;                       ///< a score is the mean of so many runs, from the playfield's own seed up
    std::uint64_t seed = 0;              ///< of the search
    /// For Goal::Wins. With none, the search plays a hall of fame of its own champions.
    std::vector<DesignPtr> against;
    /// The playfield's challenge gives the cases and the parts, and a score is the share of their targets that is met.
    bool isChallenge = false;

    bool playsMatches() const { return goal == Goal::Wins && !isChallenge; }
    bool isSelfPlay() const { return playsMatches() && against.empty(); }
    /// Scores run from 0 to 1.
    bool scoresShares() const { return goal == Goal::Wins || isChallenge; }
};

/// Those that aim to pass a playfield's challenge. Throws Error as a Grader does.
BreedSettings settingsOfChallenge(const Playfield& playfield);

/// The one whose place the candidates take. Throws Error if there is nothing to score on this playfield.
DesignIndex designToBreed(const Playfield& playfield, const BreedSettings& settings);

/// Mean scores on seeds that the search never used.
struct UnseenScores {
    int seeds = 0;
    double start = 0;
    double best = 0;
    double margin = 0;  ///< the difference is within this of the true one, with 95% confidence
};

/// How far a search has come. A plain value, which may be handed to another thread.
struct BreedStatus {
    std::uint64_t generations = 0;
    std::uint64_t evaluations = 0;
    double start = 0;  ///< the starting design's score
    double best = 0;   ///< the champion's, on the playfield's own seeds like that one
    double mean = 0;   ///< of the last generation's candidates
    /// Simplified, but not laid out. At first the starting design itself. The pointer changes only with the champion.
    DesignPtr champion;
    bool isChampionBred = false;  ///< false while it is the starting design
    /// In self-play, the earlier champions that candidates play against, beside the starting design.
    std::vector<DesignPtr> hallOfFame;
    std::optional<UnseenScores> unseen;  ///< once the champion has been examined
};

}  // namespace robugs
