#pragma once

#include "core/circuit/genome.h"

namespace robugs {

/// A pruned genome without the toggles and delays that are always false or always agree with another, and without the
/// effectors that add nothing to what the robug does, or cancel out. One with too many cases stays as it is.
/// The result needs pruning again.
Genome withoutSpareParts(const Genome& genome);

}  // namespace robugs
