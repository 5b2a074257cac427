#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/arena/chassis.h"
#include "core/arena/ground.h"
#include "core/rules/robug.h"

namespace robugs {

inline constexpr std::size_t kMaxChassis = 256;
inline constexpr std::size_t kMaxLocations = 256;
inline constexpr int kMaxLocationPoints = 1'000'000;
inline constexpr std::int64_t kMaxPoints = 1'000'000'000'000'000'000;
/// Fame is counted in millionths.
inline constexpr int kFullFame = 1'000'000;

/// A cell that is worth points in every tick to the team that last stood in it.
struct VictoryLocation {
    Point at;
    int points = 1;
    std::optional<RobugType> holder;  ///< a team

    friend bool operator==(const VictoryLocation&, const VictoryLocation&) = default;
};

struct TeamState {
    std::int64_t points = 0;
    int fame = 0;
    std::uint8_t radio = 0;  ///< a bit for each channel that was called on in the last tick

    friend bool operator==(const TeamState&, const TeamState&) = default;
};

/// How a game ended. The world runs on, but points and fame stay as they are.
struct Verdict {
    std::uint64_t tick = 0;
    std::optional<RobugType> winner;  ///< a team; none in a draw

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// What a playfield holds for the rules of docs/arena.md, beside its options. A plain playfield has none of it.
struct Arena {
    Ground ground;
    std::vector<Chassis> chassis;
    std::vector<VictoryLocation> locations;
    std::array<TeamState, kTeams.size()> teams;
    std::optional<Verdict> verdict;

    /// Null if there is none under that key, as for an empty one.
    const Chassis* findChassis(std::string_view key) const;

    friend bool operator==(const Arena&, const Arena&) = default;
};

/// Throws Error if anything in it is out of range, off the map or there twice.
void checkArena(const Arena& arena, Rect map);

}  // namespace robugs
