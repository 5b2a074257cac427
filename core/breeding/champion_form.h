#pragma once

#include "core/circuit/genome.h"

namespace robugs {

/// Its leanGenome, with telling names. Detectors and effectors stay under their own with `keepsBody`, and pins always.
Genome championForm(const Genome& genome, bool keepsBody);

}  // namespace robugs
