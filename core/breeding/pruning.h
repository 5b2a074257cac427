#pragma once

#include "core/circuit/genome.h"

namespace robugs::breeding {

/// A genome of any size with its constants folded, its equal gates shared and its dead parts dropped.
/// The others keep their names, and it does just what it did. With `keepsBody`, detectors and effectors all stay.
Genome pruned(const Genome& genome, bool keepsBody);

}  // namespace robugs::breeding
