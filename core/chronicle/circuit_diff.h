#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

struct SpeciesRecord;

/// One difference between two circuits, whose parts are matched by name.
struct PartChange {
    enum class Kind : std::uint8_t { Added, Removed, Changed, Turned, Rewired };

    Kind kind = Kind::Added;
    std::string name;
    /// An added or a removed part is both.
    Part before;
    Part after;
    std::size_t input = 0;  ///< that was rewired
};

/// In the order of Kind, then of name. Places and labels do not count.
std::vector<PartChange> circuitDiff(const Circuit& before, const Circuit& after);

/// What the mutation that made a species did to its parent. Empty for a founder.
std::vector<PartChange> changesFromParent(const SpeciesRecord& record);

}  // namespace robugs
