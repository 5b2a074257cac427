#pragma once

#include <cstddef>

#include "core/base/chance.h"
#include "core/circuit/genome.h"

namespace robugs {

struct MutationLimits {
    /// A circuit does not grow past this. One that is larger already may still change or shrink.
    std::size_t maxParts = 40;
    /// Leaves every detector and effector as it is, and adds none.
    bool keepsBody = false;
    /// Also adds the detectors of an arena, which mutation in a world never does.
    bool addsArenaParts = false;
};

/// Makes one random change to a genome, as docs/evolution.md lists them. It stays valid and gains no loop of gates.
/// False if the dice found nothing that could be changed.
bool mutate(Genome& genome, Dice& dice, const MutationLimits& limits);

}  // namespace robugs
