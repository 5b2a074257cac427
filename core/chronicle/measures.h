#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/chronicle/census.h"

namespace robugs {

/// A mean of how robugs live, for CSV, JSON and charts. Each has its row below, in this order.
enum class Measure : std::uint8_t { Generation, Lifetime, Meals, Energy };

struct MeasureInfo {
    std::string_view key;
    /// `now` has its vitals. `before` is what its totals were at the start of the period in question.
    std::optional<double> (*of)(const Census& now, const VitalTotals& before);
};

/// Nothing for a mean of nobody.
constexpr std::optional<double> meanOf(std::uint64_t sum, std::uint64_t count) {
    return count != 0 ? std::optional(static_cast<double>(sum) / static_cast<double>(count)) : std::nullopt;
}

template <std::uint64_t VitalTotals::* Sum>
std::optional<double> meanOfTheDead(const Census& now, const VitalTotals& before) {
    return meanOf(now.vitals->totals.*Sum - before.*Sum, now.vitals->totals.lives - before.lives);
}

inline constexpr std::array kMeasures{
    MeasureInfo{
        "mean_generation",
        [](const Census& now, const VitalTotals&) { return meanOf(now.vitals->generations, now.population()); }},
    MeasureInfo{"mean_lifetime", meanOfTheDead<&VitalTotals::lifeTicks>},
    MeasureInfo{"mean_meals", meanOfTheDead<&VitalTotals::lifeMeals>},
    MeasureInfo{"mean_energy",
                [](const Census& now, const VitalTotals&) {
                    return now.vitals->energy != 0 ? meanOf(now.vitals->energy, now.population()) : std::nullopt;
                }},
};

/// The lives that count are those that ended after `before`. Nothing if it is not known.
inline std::optional<double> measured(const MeasureInfo& measure, const Census& now, const Census& before) {
    return now.vitals ? measure.of(now, before.vitals ? before.vitals->totals : VitalTotals()) : std::nullopt;
}

constexpr const MeasureInfo& info(Measure measure) {
    return kMeasures[static_cast<std::size_t>(measure)];
}

}  // namespace robugs
