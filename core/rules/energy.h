#pragma once

#include <algorithm>
#include <cstdint>

#include "core/rules/heredity.h"
#include "core/rules/robug.h"

// The arithmetic of energy. docs/life.md has the rules.

namespace robugs {

constexpr bool hasEnergy(const Rules& rules) {
    return rules.foodEnergy != 0;
}

/// Whether a robug can live by hunting.
constexpr bool killsPay(const Rules& rules) {
    return (rules.killsFeed && rules.starveAfter != 0) ||
           (hasEnergy(rules) ? rules.killShareThousandths : rules.killsPerChild) != 0;
}

constexpr bool canStarve(const Rules& rules) {
    return hasEnergy(rules) || rules.starveAfter != 0;
}

/// With less, a robug is hungry.
constexpr int startingEnergy(const Rules& rules) {
    return (rules.childEnergy + 1) / 2;
}

/// What a robug has, given its counter. One that has not yet lived with energy has enough not to be hungry.
constexpr int energyOf(const Rules& rules, int counter) {
    return counter != 0 ? counter : startingEnergy(rules);
}

constexpr int withGain(int energy, int gain) {
    return std::min(energy + gain, kMaxEnergy);
}

constexpr int shareOf(int energy, int thousandths) {
    return static_cast<int>(std::int64_t{energy} * thousandths / 1000);
}

/// The whole number that falls in one tick, of something that comes at so many thousandths to a tick.
constexpr std::uint64_t dueInTick(std::uint64_t thousandths, std::uint64_t tick) {
    return (tick % 1000 + 1) * thousandths / 1000 - tick % 1000 * thousandths / 1000;
}

/// What a tick costs a robug that does nothing.
constexpr int restingCost(const Rules& rules, std::uint64_t parts, std::uint64_t tick) {
    return static_cast<int>(
        std::min<std::uint64_t>(rules.livingCost + dueInTick(rules.partCostThousandths * parts, tick), kMaxEnergy));
}

constexpr bool isHalfStarved(const Rules& rules, int hunger, std::size_t parts) {
    return rules.starveAfter != 0 && feltHunger(rules, hunger, parts) > std::int64_t{500} * rules.starveAfter;
}

/// From 1 when it is full to 0 when it dies, by energy or by hunger, whichever is less. 1 if nobody starves.
constexpr double fullness(const Rules& rules, const Robug& robug, std::size_t parts) {
    double full = 1;
    if (hasEnergy(rules)) full = std::min(full, static_cast<double>(energyOf(rules, robug.energy)) / rules.childEnergy);
    if (rules.starveAfter != 0)
        full =
            std::min(full, 1 - static_cast<double>(feltHunger(rules, robug.hunger, parts)) / 1000 / rules.starveAfter);
    return std::max(full, 0.0);
}

}  // namespace robugs
