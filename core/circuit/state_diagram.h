#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/geometry.h"

// A state machine as it is drawn. docs/states.md has the language of its texts.

namespace robugs {

inline constexpr std::size_t kMaxDrawnStates = 1000;
inline constexpr std::size_t kMaxDrawnArrows = 20'000;
inline constexpr std::size_t kMaxStateNameBytes = 100;
/// Of inputs, and of outputs.
inline constexpr std::size_t kMaxMachinePins = 256;

struct DrawnArrow {
    int to = 0;
    std::string when;  ///< empty is always
    std::vector<std::string> does;

    friend bool operator==(const DrawnArrow&, const DrawnArrow&) = default;
};

/// A machine starts in the first of its states.
struct DrawnState {
    std::string name;
    std::vector<std::string> does;   ///< such as "thruster.front", or "gun.front if enemy_radar.front"
    std::vector<DrawnArrow> arrows;  ///< the first that applies is taken
    std::optional<Point> at;         ///< its middle, on the board's grid

    friend bool operator==(const DrawnState&, const DrawnState&) = default;
};

}  // namespace robugs
