#pragma once

#include <bitset>
#include <optional>

#include "core/circuit/genome.h"

namespace robugs {

using PartKinds = std::bitset<kPartTable.size()>;

/// The genome with each gate, toggle, delay or `on` of another kind rebuilt from the fewest of these. Nothing if one
/// cannot be, or if it has any other part that is not among them. Outside loops of gates it does just what it did.
std::optional<Genome> madeOfOnly(const Genome& genome, const PartKinds& kinds);

}  // namespace robugs
