#pragma once

#include <array>
#include <string_view>

#include "core/base/phrases.h"
#include "core/circuit/part_info.h"

namespace robugs {

/// What mutation may add beside gates, bumpers, radars, thrusters and rotators: a bit for each of kRepertoireWords.
using Repertoire = int;

inline constexpr std::array<std::string_view, 6> kRepertoireWords{
    phrase("guns"), phrase("hungry"), phrase("mark_a"), phrase("mark_b"), phrase("lookouts"), phrase("radio")};
inline constexpr Repertoire kOnlyGuns = 1;

/// Whether mutation may add a detector, source or effector.
constexpr bool isInRepertoire(const PartInfo& part, Repertoire repertoire) {
    constexpr std::array kPools{GenePool::Hunger, GenePool::MarkA, GenePool::MarkB, GenePool::ArenaSensors,
                                GenePool::Radio};
    if (part.kind == PartKind::Gun) return (repertoire & kOnlyGuns) != 0;
    for (std::size_t i = 0; i < kPools.size(); ++i)
        if (part.gene.pool == kPools[i]) return (repertoire >> (i + 1) & 1) != 0;
    return part.gene.pool == GenePool::Sensors || part.gene.pool == GenePool::Effectors;
}

}  // namespace robugs
