#pragma once

#include "core/circuit/netlist.h"

namespace robugs {

/// For Netlist alone: fills `names`, `nodes` and `chipPins` from a circuit without faults.
void expandInto(Netlist& netlist, const Circuit& circuit);

}  // namespace robugs
