#pragma once

#include "core/circuit/netlist.h"

namespace robugs {

/// A circuit of plain parts with telling names, and of no more parts, that drives its effectors just as the given one
/// does: from blank memory, whatever it senses, and with the same tosses of its random parts. Detectors and
/// effectors all stay under their names with `keepsBody`; without it, those that do nothing go.
Circuit simplified(const Netlist& netlist, bool keepsBody);

}  // namespace robugs
