#include "core/circuit/netlist.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/circuit/expansion.h"

namespace robugs {
namespace {

// Tarjan's algorithm along input wires, which meets loops in the order of evaluation. It keeps a stack of its own,
// since a chain may be 100,000 gates long.
class GateSorter {
public:
    explicit GateSorter(Netlist& netlist) : netlist_(netlist), marks_(netlist.nodes.size()) {}

    void run() {
        for (int node = 0; node < std::ssize(marks_); ++node) {
            if (!isGate(node) || marks_[node].number != 0) continue;
            enter(node);
            while (!path_.empty()) advance();
        }
    }

private:
    struct Mark {
        int number = 0;
        int low = 0;
        int nextPin = 0;
        bool open = false;
    };

    bool isGate(int node) const {
        return node != Netlist::kNone && info(netlist_.nodes[node].kind).role == PartRole::Gate;
    }

    void enter(int node) {
        ++visited_;
        marks_[node] = {visited_, visited_, 0, true};
        path_.push_back(node);
        open_.push_back(node);
    }

    void advance() {
        const int node = path_.back();
        Mark& mark = marks_[node];
        if (mark.nextPin == 2) {
            path_.pop_back();
            if (mark.low == mark.number) close(node);
            return;
        }
        const int source = netlist_.nodes[node].inputs[mark.nextPin];
        if (isGate(source) && marks_[source].number == 0) {
            enter(source);
            return;
        }
        if (isGate(source) && marks_[source].open) mark.low = std::min(mark.low, marks_[source].low);
        ++mark.nextPin;
    }

    void close(int root) {
        std::vector<int>& gates = netlist_.gates;
        const int begin = static_cast<int>(gates.size());
        while (marks_[root].open) {
            gates.push_back(open_.back());
            marks_[open_.back()].open = false;
            open_.pop_back();
        }
        std::sort(gates.begin() + begin, gates.end());

        const int end = static_cast<int>(gates.size());
        const auto& inputs = netlist_.nodes[root].inputs;
        const bool isLoop = end - begin > 1 || inputs[0] == root || inputs[1] == root;
        if (!isLoop && !netlist_.stages.empty() && !netlist_.stages.back().isLoop) {
            netlist_.stages.back().end = end;
        } else {
            netlist_.stages.push_back({begin, end, isLoop});
        }
    }

    Netlist& netlist_;
    std::vector<Mark> marks_;
    std::vector<int> path_;
    std::vector<int> open_;
    int visited_ = 0;
};

void numberMemory(Netlist& netlist) {
    for (const Netlist::Stage& stage : netlist.stages)
        if (stage.isLoop)
            netlist.remembered.insert(netlist.remembered.end(), netlist.gates.begin() + stage.begin,
                                      netlist.gates.begin() + stage.end);
    for (int node = 0; node < std::ssize(netlist.nodes); ++node)
        if (info(netlist.nodes[node].kind).role == PartRole::Memory) netlist.remembered.push_back(node);
    std::ranges::sort(netlist.remembered);
    for (int bit = 0; bit < std::ssize(netlist.remembered); ++bit)
        netlist.nodes[netlist.remembered[bit]].memoryBit = bit;
}

}  // namespace

Netlist::Netlist(const Circuit& circuit) {
    if (const auto fault = findFault(circuit)) throw Error(fault->cause);
    expandInto(*this, circuit);
    int randoms = 0;
    for (Node& node : nodes)
        if (node.kind == PartKind::Random) node.randomBit = randoms++;
    const Pinout pinout = pinoutOf(circuit);
    for (const std::string& name : pinout.inputs) inputPins.push_back(find(name).value_or(kNone));
    for (const std::string& name : pinout.outputs) outputPins.push_back(find(name).value_or(kNone));
    GateSorter(*this).run();
    numberMemory(*this);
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
