#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/chronicle/chronicle.h"

namespace robugs {

/// For each place in the tree, whether it stays: the designs' species, the chief founders, the elders, and the other
/// extinct ones that filled most of the censuses. Nothing while the tree is within its budget.
std::optional<std::vector<bool>> speciesWorthKeeping(const FamilyTree& tree, std::span<const CensusPtr> samples,
                                                     std::span<const KeyedDesign> designs, const Rules& rules);

/// Counts the robugs of each species that does not stay as kin of its nearest ancestor that does.
void foldIntoAncestors(std::vector<CensusPtr>& samples, const FamilyTree& tree, const std::vector<bool>& kept);

}  // namespace robugs
