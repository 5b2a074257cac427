#pragma once

#include <cstdint>
#include <string_view>

#include "core/circuit/design.h"
#include "core/rules/rules.h"

// What evolution does to designs. docs/evolution.md has the rules.

namespace robugs {

/// Mutants that no robug or missile has are dropped at the end of every so many ticks.
inline constexpr std::uint64_t kTicksBetweenSweeps = 64;
/// A larger design breeds true, so that no birth takes long.
inline constexpr std::size_t kMostPartsThatMutate = 5000;
/// A mutant's key is this and the id of its first robug.
inline constexpr std::string_view kMutantKeyStem = "mutant-";

/// The design of a child that mutates, with a name of its own; null if it is its parent's after all.
DesignPtr mutantOf(const Design& parent, const Rules& rules, std::uint64_t seed);

/// Hunger in thousandths of a tick, with the upkeep of so many parts.
constexpr std::int64_t feltHunger(const Rules& rules, int hunger, std::size_t parts) {
    return hunger * (1000 + rules.upkeepThousandths * static_cast<std::int64_t>(parts));
}

/// For a playfield in which robugs starve.
constexpr bool isStarving(const Rules& rules, int hunger, std::size_t parts) {
    return feltHunger(rules, hunger, parts) >= std::int64_t{1000} * rules.starveAfter;
}

}  // namespace robugs
