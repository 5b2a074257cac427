#include "core/circuit/machines.h"

#include "core/base/words.h"
#include "core/circuit/unique_names.h"

namespace robugs {
namespace {

void findMachines(const Circuit& board, const std::string& prefix, const ChipTable& chips, const Netlist& netlist,
                  std::vector<RunningMachine>& found) {
    if (!board.states.empty()) {
        RunningMachine machine{prefix, &board};
        const std::vector<std::string> parts = statePartsOf(board);
        for (const std::string& part : std::span(parts).subspan(1))
            if (const auto node = netlist.find(prefix + part); node && netlist.nodes[*node].kind == PartKind::Delay)
                machine.delays.push_back(*node);
        if (machine.delays.size() + 1 == parts.size()) found.push_back(std::move(machine));
    }
    for (const auto& [name, part] : board.parts)
        if (part.kind == PartKind::Chip) findMachines(*chips.at(part.chip), prefix + name + '/', chips, netlist, found);
}

}  // namespace

std::vector<std::string> statePartsOf(const Circuit& circuit) {
    UniqueNames names("");
    for (const auto& [name, part] : circuit.parts)
        if (info(part.kind).role == PartRole::Pin) names.take(name);
    std::vector<std::string> parts;
    parts.reserve(circuit.states.size());
    for (const DrawnState& state : circuit.states) parts.push_back(names.take("in_" + nameFrom(state.name, "state")));
    return parts;
}

std::vector<RunningMachine> machinesOf(const Circuit& circuit, const Netlist& netlist) {
    std::vector<RunningMachine> found;
    findMachines(circuit, {}, circuit.chips, netlist, found);
    return found;
}

}  // namespace robugs
