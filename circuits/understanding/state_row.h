#pragma once

#include "core/circuit/machines.h"
#include "ui/timing_diagram.h"

namespace robugs {

/// With its name and those of its states, but no ticks yet.
TimingRow timingRowOf(const RunningMachine& machine, const Circuit& whole);

/// Those with a choice of states, and no more than a timing diagram has room for.
std::vector<RunningMachine> machinesToTime(const Design& design);

}  // namespace robugs
