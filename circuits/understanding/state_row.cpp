#include "circuits/understanding/state_row.h"

#include "core/analysis/nodes.h"
#include "ui/text.h"

namespace robugs {

TimingRow timingRowOf(const RunningMachine& machine, const Circuit& whole) {
    const std::string_view chip = std::string_view(machine.prefix).substr(0, machine.prefix.size() - 1);
    TimingRow row{chip.empty() ? TimingDiagram::tr("state") : toQString(captionOf(whole, chip))};
    for (const DrawnState& state : machine.circuit->states) row.stateNames << toQString(state.name);
    return row;
}

std::vector<RunningMachine> machinesToTime(const Design& design) {
    constexpr std::size_t kMostMachines = 8;
    std::vector<RunningMachine> machines = machinesOf(design.circuit(), design.netlist());
    std::erase_if(machines, [](const RunningMachine& machine) { return machine.delays.empty(); });
    machines.resize(std::min(machines.size(), kMostMachines));
    return machines;
}

}  // namespace robugs
