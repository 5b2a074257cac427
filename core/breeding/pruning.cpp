#include "core/breeding/pruning.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "core/breeding/machine.h"

namespace robugs::breeding {
namespace {

class Pruner {
public:
    explicit Pruner(const Netlist& netlist) : netlist_(netlist), nodes_(netlist.nodes), standIn_(nodes_.size()) {
        std::iota(standIn_.begin(), standIn_.end(), 0);
        for (int i = 0; i < std::ssize(nodes_); ++i) {
            const PartInfo& kind = info(nodes_[i].kind);
            if (kind.role == PartRole::Detector || kind.kind == PartKind::On) share(i);
            if (kind.role == PartRole::Memory && nodes_[i].inputs[0] == Netlist::kNone) standIn_[i] = Netlist::kNone;
        }
        // The gates of a loop remember, and take turns, so they stay as they are.
        for (const int gate : netlist.gates)
            if (nodes_[gate].memoryBit == Netlist::kNone) fold(gate);
        for (Netlist::Node& node : nodes_) rewire(node);
    }

    Circuit circuit(bool keepsBody) const {
        const std::vector<bool> live = findLiveNodes(nodes_);
        Circuit circuit;
        bool hasLaterCoin = false;
        for (std::size_t i = nodes_.size(); i-- > 0;) {
            const Netlist::Node& node = nodes_[i];
            const PartRole role = info(node.kind).role;
            bool stays = live[i];
            if (role == PartRole::Detector) stays = stays || keepsBody;
            if (role == PartRole::Effector) stays = keepsBody || node.inputs[0] != Netlist::kNone;
            // Dropping a random part would give those after it other tosses.
            if (node.kind == PartKind::Random) stays = hasLaterCoin = hasLaterCoin || stays;
            if (!stays) continue;
            Part& part = circuit.parts[netlist_.names[i]] = {.kind = node.kind, .facing = node.facing};
            for (const std::size_t pin : {0, 1})
                if (node.inputs[pin] != Netlist::kNone) part.setInput(pin, netlist_.names[node.inputs[pin]]);
        }
        return circuit;
    }

private:
    void rewire(Netlist::Node& node) const {
        for (int& source : node.inputs)
            if (source != Netlist::kNone) source = standIn_[source];
    }

    void share(int index) {
        const Netlist::Node& node = nodes_[index];
        const auto [low, high] = std::minmax(node.inputs[0], node.inputs[1]);
        standIn_[index] = known_.try_emplace({node.kind, node.facing, low, high}, index).first->second;
    }

    bool isOn(int node) const { return node != Netlist::kNone && nodes_[node].kind == PartKind::On; }
    bool varies(int node) const { return node != Netlist::kNone && !isOn(node); }

    void fold(int index) {
        Netlist::Node& gate = nodes_[index];
        rewire(gate);
        const int a = gate.inputs[0];
        const int b = gate.inputs[1];
        if (varies(a) && varies(b) && a != b) {
            share(index);
            return;
        }
        const int source = varies(a) ? a : b;
        const auto outputFor = [&](bool value) {
            return info(gate.kind).gateOutput(varies(a) ? value : isOn(a), varies(b) ? value : isOn(b));
        };
        if (!outputFor(false)) {
            standIn_[index] = outputFor(true) ? source : Netlist::kNone;
        } else if (outputFor(true)) {
            gate = {.kind = PartKind::On};
            share(index);
        } else if (nodes_[source].kind == PartKind::Not && nodes_[source].memoryBit == Netlist::kNone) {
            standIn_[index] = nodes_[source].inputs[0];
        } else {
            gate = {.kind = PartKind::Not, .inputs = {source, Netlist::kNone}};
            share(index);
        }
    }

    const Netlist& netlist_;
    std::vector<Netlist::Node> nodes_;
    std::vector<int> standIn_;  ///< the node that gives what each one gives; kNone for false
    std::map<std::tuple<PartKind, Facing, int, int>, int> known_;
};

}  // namespace

Circuit pruned(const Netlist& netlist, bool keepsBody) {
    return Pruner(netlist).circuit(keepsBody);
}

}  // namespace robugs::breeding
