#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "core/circuit/needs.h"
#include "core/rules/robug.h"
#include "core/rules/rules.h"

namespace robugs {

/// The numbers that a robug carries from tick to tick. Each starts at 0.
enum class Counter : std::uint8_t { Hunger, Kills, Damage, Spent, Reload, Strain, Exposed, HitFrom, Energy };

/// One row of the table of counters, which the files, the checks, the digest and the engine's columns all read.
struct CounterInfo {
    std::string_view key;  ///< on a robug's line
    int maximum;
    Needs needs;  ///< the work that keeps it up to date
    int (*get)(const Robug&);
    void (*set)(Robug&, int);  ///< does not check the range
    bool isHeadings = false;   ///< a bit for each heading, rather than a count
};

/// `Path` leads from a Robug to the counter, member by member.
template <auto... Path>
constexpr CounterInfo counterRow(std::string_view key, int maximum, Needs needs, bool isHeadings = false) {
    const auto get = [](const Robug& robug) -> int { return (robug.*....*Path); };
    const auto set = [](Robug& robug, int value) {
        auto& field = (robug.*....*Path);
        field = static_cast<std::remove_reference_t<decltype(field)>>(value);
    };
    return {key, maximum, needs, get, set, isHeadings};
}

/// In the order of Counter.
inline constexpr std::array kCounters{
    counterRow<&Robug::hunger>("hunger", kMaxHunger, need::kHunger),
    counterRow<&Robug::kills>("kills", kMaxKillsPerChild, need::kPredators),
    counterRow<&Robug::condition, &Condition::damage>("damage", 255, need::kCombat),
    counterRow<&Robug::condition, &Condition::spent>("spent", 255, need::kCombat),
    counterRow<&Robug::condition, &Condition::reload>("reload", 255, need::kCombat),
    counterRow<&Robug::condition, &Condition::strain>("strain", 255, need::kStrain),
    counterRow<&Robug::condition, &Condition::exposed>("exposed", 255, need::kCombat),
    counterRow<&Robug::condition, &Condition::hitFrom>("hit", 0xF, need::kCombat, true),
    counterRow<&Robug::energy>("energy", kMaxEnergy, need::kEnergy),
};

constexpr const CounterInfo& info(Counter counter) {
    return kCounters[static_cast<std::size_t>(counter)];
}

/// The first counter of a robug that is out of range, or null.
inline const CounterInfo* findCounterOutOfRange(const Robug& robug) {
    // These two stop compiling when a field is added, which then needs its row above.
    [[maybe_unused]] const auto& [id, at, heading, type, isProtected, design, hunger, kills, memory, condition, energy,
                                  life] = robug;
    [[maybe_unused]] const auto& [damage, spent, reload, strain, exposed, hitFrom] = condition;
    for (const CounterInfo& counter : kCounters)
        if (const int value = counter.get(robug); value < 0 || value > counter.maximum) return &counter;
    return nullptr;
}

}  // namespace robugs
