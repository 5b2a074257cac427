#pragma once

#include <span>
#include <vector>

#include "core/chronicle/census.h"

// A strain is a species with all that have come from it by silent mutations alone. It goes by the first of them, so
// whatever it achieves is put down to the mutation that changed something.

namespace robugs {

/// Whether a mutation from one to the other is silent. Under some rules even a gun that never fires is not.
bool behaveAlike(const Design& a, const Design& b, const Rules& rules);

/// Census::byStrain, from the robugs at each place in the tree and the census before, if there is one.
std::vector<StrainCount> followStrains(std::span<const std::uint32_t> own, std::uint32_t population,
                                       const FamilyTree& tree, const Rules& rules, const Census* before);

/// Gives the censuses of an old file their strains. Robugs that they list only as kin are in none.
void inferStrains(std::span<Census> censuses, const FamilyTree& tree, const Rules& rules);

}  // namespace robugs
