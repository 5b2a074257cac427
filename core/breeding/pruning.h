#pragma once

#include "core/circuit/netlist.h"

namespace robugs::breeding {

/// A flattened circuit of any size with its constants folded, its equal gates shared and its dead parts dropped.
/// The others keep their names, and it does just what it did. With `keepsBody`, detectors and effectors all stay.
Circuit pruned(const Netlist& netlist, bool keepsBody);

}  // namespace robugs::breeding
