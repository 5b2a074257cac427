#pragma once

#include "core/base/progress.h"
#include "core/circuit/genome.h"

namespace robugs {

/// A pruned genome with fewer gates where it can find them. A gate keeps its name if it still gives what it gave.
/// The result needs pruning again.
Genome rewired(const Genome& genome, const Poll& poll);

}  // namespace robugs
