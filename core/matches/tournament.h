#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/matches/venue.h"

namespace robugs {

inline constexpr std::size_t kMaxEntrants = 200;
inline constexpr std::size_t kMaxGames = 4'000'000;
/// For each pair of a match, a tournament or the ladder.
inline constexpr int kUsualMatchSeeds = 20;

/// One game of a round robin.
struct Fixture {
    std::array<std::size_t, 2> players{};  ///< places in the list of entrants, by side
    std::uint64_t seed = 0;
};

/// Who plays whom. Games are numbered from 0: by pair, then by seed, then the earlier entrant on side 0 and on side 1.
class Schedule {
public:
    /// Throws Error with fewer than two entrants, no seeds, or more than the limits.
    Schedule(std::size_t entrants, std::uint64_t seeds, std::uint64_t firstSeed);

    std::size_t entrants() const { return entrants_; }
    std::uint64_t seeds() const { return seeds_; }
    std::uint64_t firstSeed() const { return firstSeed_; }
    std::size_t games() const { return entrants_ * (entrants_ - 1) * seeds_; }
    Fixture fixture(std::size_t game) const;
    /// Of two different entrants, in either order. Their other games follow it.
    std::size_t firstGameOf(std::size_t one, std::size_t other) const;

    friend bool operator==(const Schedule&, const Schedule&) = default;

private:
    std::size_t entrants_;
    std::uint64_t seeds_;
    std::uint64_t firstSeed_;
};

/// By the number of the game; empty where it has not been played.
using GameResults = std::vector<std::optional<GameResult>>;

/// A round robin. A match is one with two entrants. Results depend on neither the threads nor the order of play.
class Tournament {
public:
    /// Throws Error as Venue and Schedule do, or if the supply limit leaves an entrant without a robug.
    Tournament(Playfield arena, std::vector<DesignPtr> entrants, std::uint64_t seeds, std::uint64_t firstSeed);

    const Venue& venue() const { return venue_; }
    const Schedule& schedule() const { return schedule_; }
    /// Equal for two tournaments whose games are the same.
    std::uint64_t fingerprint() const;

    /// The start of one game, named after it, to watch or to save.
    Playfield replay(std::size_t game) const;
    /// Plays the games listed, and returns their results in that order. `threads` 0 is one for each core. `progress` is
    /// called from one thread at a time; if it cancels, this throws Cancelled.
    std::vector<GameResult> play(std::span<const std::size_t> games, int threads = 0,
                                 const Progress& progress = {}) const;
    /// Plays the games whose number, divided by `shards`, leaves the same as `shard` does. By default, all.
    GameResults playShard(std::size_t shard = 0, std::size_t shards = 1, int threads = 0,
                          const Progress& progress = {}) const;

private:
    Venue venue_;
    std::vector<DesignPtr> entrants_;
    Schedule schedule_;
};

}  // namespace robugs
