#include "core/circuit/netlist.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/circuit/expansion.h"

namespace robugs {

Netlist::Netlist(const Circuit& circuit) {
    if (const auto fault = findFault(circuit)) throw Error(fault->cause);
    expandInto(*this, circuit);
    Graph::operator=(Graph(std::move(nodes)));
    const Pinout pinout = pinoutOf(circuit);
    for (const std::string& name : pinout.inputs) inputPins.push_back(find(name).value_or(kNone));
    for (const std::string& name : pinout.outputs) outputPins.push_back(find(name).value_or(kNone));
}

std::optional<int> Netlist::find(std::string_view name) const {
    const auto found = std::lower_bound(names.begin(), names.end(), name, comesBefore);
    if (found != names.end() && *found == name) return static_cast<int>(found - names.begin());

    std::string path(name);
    std::ranges::replace(path, '.', '/');
    const auto pin = std::ranges::lower_bound(chipPins, path, {}, &std::pair<std::string, int>::first);
    if (pin == chipPins.end() || pin->first != path) return std::nullopt;
    return pin->second;
}

}  // namespace robugs
