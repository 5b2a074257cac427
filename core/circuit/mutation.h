#pragma once

#include <cstddef>

#include "core/base/chance.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// The same circuit in plain parts: no chips, pins, places, labels or notes. It behaves alike, tick for tick.
Circuit flattened(const Netlist& netlist);

struct MutationLimits {
    /// A circuit does not grow past this. One that is larger already may still change or shrink.
    std::size_t maxParts = 40;
    /// Leaves every detector and effector as it is, and adds none.
    bool keepsBody = false;
    /// Also adds the detectors of an arena, which mutation in a world never does.
    bool addsArenaParts = false;
};

/// Makes one random change to a flattened circuit, as docs/evolution.md lists them. The circuit stays valid and gains
/// no loop of gates. False if the dice found nothing that could be changed.
bool mutate(Circuit& circuit, Dice& dice, const MutationLimits& limits);

}  // namespace robugs
