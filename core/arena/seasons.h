#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/arena/ground.h"
#include "core/rules/rules.h"

// How well food grows at each time of the year. docs/life.md has the rules.

namespace robugs {

inline constexpr std::array<std::string_view, 4> kSeasonWords{phrase("spring"), phrase("summer"), phrase("autumn"),
                                                              phrase("winter")};
inline constexpr int kStepsOfYear = 8000;
inline constexpr int kStepsOfSeason = kStepsOfYear / 4;

/// From 0 as spring begins, up to kStepsOfYear. The playfield must have seasons.
constexpr int timeOfYear(const Rules& rules, std::uint64_t tick) {
    return static_cast<int>(tick % rules.seasonPeriod * kStepsOfYear / rules.seasonPeriod);
}

/// The thousandths of the tries that grow food in a tick, on ground where it grows at all.
constexpr int fertility(const Rules& rules, std::uint64_t tick, Soil soil) {
    if (rules.seasonPeriod == 0) return 1000;
    const bool isPasture = soil >= Soil::Spring;
    const int season = static_cast<int>(isPasture ? soil : Soil::Summer) - static_cast<int>(Soil::Spring);
    const int since =
        (timeOfYear(rules, tick) + kStepsOfYear - season * kStepsOfSeason - kStepsOfSeason / 2) % kStepsOfYear;
    const int fromHeight = std::min(since, kStepsOfYear - since);
    if (isPasture) return std::max(1000 - 1000 * fromHeight / kStepsOfSeason, 0);
    return 1000 - rules.seasonDepthThousandths * fromHeight / (kStepsOfYear / 2);
}

}  // namespace robugs
