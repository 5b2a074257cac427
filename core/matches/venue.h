#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

namespace engine {
class Tap;
}

/// A playfield without a time limit of its own gets this many ticks.
inline constexpr int kUsualGameTicks = 2000;

/// How one game ended. Sides are numbered 0 and 1.
struct GameResult {
    std::optional<int> winner;  ///< none in a draw; if a third team won, the side with the better score
    std::array<std::int64_t, 2> points{};
    std::array<std::int64_t, 2> hitPoints{};  ///< left at the end
    std::uint64_t ticks = 0;
    // These explain the result. Shards do not hold them.
    std::array<std::int64_t, 2> fame{};
    std::optional<RobugType> thirdWinner;

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

/// A playfield made ready for games between two designs. It may be used on many threads at once.
class Venue {
public:
    /// Throws Error unless at least two teams have robugs, and the time limit lies ahead. `mostTicks` shortens a longer
    /// time limit, and stands in for kUsualGameTicks.
    explicit Venue(Playfield playfield, std::optional<std::uint64_t> mostTicks = {});
    /// The `sides` that a playfield would have. Throws as the constructor does.
    static std::array<RobugType, 2> sidesOf(const Playfield& playfield, const Headcount& headcount);

    /// The first two teams that have robugs, in the order green, red, blue, yellow. Any others play as they are.
    const std::array<RobugType, 2>& sides() const { return sides_; }
    const Playfield& playfield() const { return playfield_; }

    /// The start of a game: every robug of a side gets that side's circuit, and keeps its chassis. Running it gives
    /// the game, so saved as a file it is a replay.
    Playfield setUp(const std::array<DesignPtr, 2>& players, std::uint64_t seed) const;
    /// Runs that game to its verdict.
    GameResult play(const std::array<DesignPtr, 2>& players, std::uint64_t seed, const Poll& poll = {},
                    engine::Tap* tap = nullptr) const;
    /// Against each opponent from both sides, on so many seeds from the playfield's own up. A draw is half a win.
    double shareOfWins(const DesignPtr& player, std::span<const DesignPtr> opponents, int seeds, const Poll& poll,
                       int seedsSkipped = 0) const;

private:
    Playfield playfield_;
    std::array<RobugType, 2> sides_{};
};

/// Won by the first of two players, by the second, and drawn.
struct Tally {
    std::array<std::uint64_t, 2> wins{};
    std::uint64_t draws = 0;

    /// Counts the two games of one seed: in `home` the first player had side 0, and in `away` side 1. With
    /// `twoRounds` they count once, for whoever has more points from both, or else won more of them.
    void add(const GameResult& home, const GameResult& away, bool twoRounds);
    std::uint64_t games() const { return wins[0] + wins[1] + draws; }
    /// Of the first player. A draw is half a win.
    double share() const { return static_cast<double>(2 * wins[0] + draws) / static_cast<double>(2 * games()); }

    friend bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace robugs
