#include "core/exchange/clocked_logic.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/circuit/netlist.h"
#include "core/circuit/unique_names.h"
#include "core/exchange/robug_pins.h"

namespace robugs::exchange {
namespace {

class LogicUnroller {
public:
    LogicUnroller(const Circuit& circuit, const ClockedLogic::Spelling& spelling, ClockedLogic& logic)
        : circuit_(circuit), netlist_(circuit), spelling_(spelling), logic_(logic), wires_(netlist_.nodes.size()) {}

    void run() {
        listPorts();
        namePorts();
        for (const Port& port : inputs_) logic_.inputs.push_back(wires_[port.node]);
        chooseClock();
        for (const int node : netlist_.remembered) {
            wires_[node] = newWire(node, info(kind(node)).role == PartRole::Gate ? "_was" : "");
            logic_.registers.push_back({.name = wires_[node]});
        }
        for (int node = 0; node < std::ssize(wires_); ++node)
            if (kind(node) == PartKind::On) wires_[node] = addGate(node, "");
        std::vector<int> rounds(wires_.size());
        propagate(netlist_, wires_, [&](int node, bool isLast) {
            return addGate(node, isLast ? "" : fmt::format("_round{}", ++rounds[node]));
        });
        for (const int node : netlist_.remembered) logic_.registers[netlist_.nodes[node].memoryBit].source = next(node);
        for (const Port& port : outputs_) logic_.outputs.push_back({wires_[port.node], input(port.node, 0)});
    }

private:
    struct Port {
        int node;
        std::string wanted;
    };

    PartKind kind(int node) const { return netlist_.nodes[node].kind; }

    std::string input(int node, int pin) const {
        const int source = netlist_.nodes[node].inputs[pin];
        return source == Netlist::kNone ? "" : wires_[source];
    }

    void listPorts() {
        const auto pin = [&](int node) { return Port{node, pinTitle(circuit_, netlist_.names[node])}; };
        std::ranges::transform(netlist_.inputPins, std::back_inserter(inputs_), pin);
        std::ranges::transform(netlist_.outputPins, std::back_inserter(outputs_), pin);

        std::map<std::string, std::vector<int>> alike;
        const auto nameOf = [&](int node) { return robugPinName(kind(node), netlist_.nodes[node].facing); };
        for (int node = 0; node < std::ssize(wires_); ++node)
            if (hasRobugPin(kind(node))) alike[nameOf(node)].push_back(node);
        for (int node = 0; node < std::ssize(wires_); ++node) {
            if (!hasRobugPin(kind(node))) continue;
            std::string name = nameOf(node);
            const std::vector<int>& nodes = alike[name];
            // Numbers of one width keep random parts in their order, and so with their bits, when they come back.
            if (node != nodes.front())
                name += fmt::format("_{:0{}}", std::ranges::lower_bound(nodes, node) - nodes.begin() + 1,
                                    std::to_string(nodes.size()).size());
            (info(kind(node)).hasOutput() ? inputs_ : outputs_).push_back({node, std::move(name)});
        }
    }

    // A name that can be kept exactly is never lost to one that had to be changed.
    void namePorts() {
        for (const bool exactOnly : {true, false})
            for (const auto* ports : {&inputs_, &outputs_})
                for (const Port& port : *ports)
                    if (wires_[port.node].empty()) namePort(port, exactOnly);
    }

    void namePort(const Port& port, bool exactOnly) {
        const std::string name = spelling_.nearest(port.wanted);
        if (spelling_.sharesPassedNames && input(port.node, 0) == name && !passedOn_.isTaken(name))
            wires_[port.node] = passedOn_.take(name);
        else if (!exactOnly || (name == port.wanted && !names_.isTaken(name)))
            wires_[port.node] = names_.take(name);
    }

    void chooseClock() {
        for (const int node : netlist_.inputPins) {
            const auto reads = [node](const Netlist::Node& other) {
                return std::ranges::count(other.inputs, node) != 0;
            };
            if (!isClockName(wires_[node]) || std::ranges::any_of(netlist_.nodes, reads)) continue;
            logic_.clock = wires_[node];
            logic_.hasClockPin = true;
            return;
        }
        logic_.clock = names_.take("clk");
    }

    std::string newWire(int node, const std::string& ending) {
        std::string name = netlist_.names[node] + ending;
        std::ranges::replace_if(name, [](char c) { return c == '-' || c == '/'; }, '_');
        return names_.take(spelling_.nearest(name));
    }

    std::string addGate(int node, const std::string& ending) {
        logic_.gates.push_back({kind(node), {input(node, 0), input(node, 1)}, newWire(node, ending)});
        return logic_.gates.back().output;
    }

    std::string next(int node) {
        // A delay without a wire stays false, as it does when it feeds itself.
        if (kind(node) == PartKind::Delay && !input(node, 0).empty()) return input(node, 0);
        if (kind(node) != PartKind::Toggle) return wires_[node];
        logic_.gates.push_back({PartKind::Xor, {wires_[node], input(node, 0)}, newWire(node, "_next")});
        return logic_.gates.back().output;
    }

    const Circuit& circuit_;
    Netlist netlist_;
    const ClockedLogic::Spelling& spelling_;
    ClockedLogic& logic_;
    std::vector<std::string> wires_;  ///< for each node, the wire with its newest value, or its output port
    std::vector<Port> inputs_;
    std::vector<Port> outputs_;
    UniqueNames names_;
    UniqueNames passedOn_;
};

}  // namespace

ClockedLogic::ClockedLogic(const Circuit& circuit, const Spelling& spelling)
    : name(spelling.nearest(circuit.name.empty() ? "robug" : circuit.name)) {
    LogicUnroller(circuit, spelling, *this).run();
}

}  // namespace robugs::exchange
