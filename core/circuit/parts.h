#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/circuit/part_table.h"

namespace robugs {

/// Every kind in the order of PartKind, but for Chip, which is nothing without a definition.
constexpr std::span<const PartInfo> allParts() {
    return std::span(kPartTable).first(static_cast<std::size_t>(PartKind::Chip));
}

constexpr const PartInfo& info(PartKind kind) {
    return kPartTable[static_cast<std::size_t>(kind)];
}

/// One of the parts that docs/arena.md adds to those of the first game.
constexpr bool isArenaPart(PartKind kind) {
    return info(kind).group >= PartGroup::Lookouts && info(kind).group <= PartGroup::Voices;
}

/// One of those that docs/life.md adds.
constexpr bool isLifePart(PartKind kind) {
    return info(kind).group > PartGroup::Voices;
}

/// The kinds of a pool, each in its place.
template <GenePool Pool>
inline constexpr auto kGenesOf = [] {
    constexpr auto kIsIn = [](const PartInfo& part) { return part.gene.pool == Pool; };
    std::array<PartKind, std::count_if(kPartTable.begin(), kPartTable.end(), kIsIn)> kinds{};
    for (const PartInfo& part : kPartTable)
        if (kIsIn(part)) kinds.at(part.gene.place) = part.kind;
    return kinds;
}();

}  // namespace robugs
