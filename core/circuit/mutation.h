#pragma once

#include <cstddef>

#include "core/base/chance.h"
#include "core/circuit/genome.h"
#include "core/circuit/repertoire.h"

namespace robugs {

struct MutationLimits {
    /// A circuit does not grow past this. One that is larger already may still change or shrink.
    std::size_t maxParts = 40;
    /// Leaves every detector and effector as it is, and adds none.
    bool keepsBody = false;
    Repertoire repertoire = kOnlyGuns;
};

/// Makes one random change to a genome, as docs/evolution.md lists them. It stays valid and gains no loop of gates.
/// False if the dice found nothing that could be changed.
bool mutate(Genome& genome, Dice& dice, const MutationLimits& limits);

}  // namespace robugs
