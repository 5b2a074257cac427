#pragma once

#include "core/rules/map.h"

// Maps to start from. Every free cell can be reached from every other, and a seed always gives the same map.

namespace robugs {

inline constexpr int kMinLandscapeSide = 5;
inline constexpr int kMaxLandscapeSide = 1024;

/// Passages one cell wide, with one way between any two places.
Map mazeMap(int width, int height, std::uint64_t seed);
Map caveMap(int width, int height, std::uint64_t seed);

}  // namespace robugs
