#pragma once

#include "core/circuit/netlist.h"

namespace robugs {

/// Its leanGenome, with telling names. Detectors and effectors stay under their own with `keepsBody`.
Circuit championForm(const Netlist& netlist, bool keepsBody);

}  // namespace robugs
