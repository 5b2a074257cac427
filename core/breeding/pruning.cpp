#include "core/breeding/pruning.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "core/breeding/machine.h"

namespace robugs::breeding {
namespace {

// The gates of a loop remember and take turns, and those from one loop to another may count as delays.
std::vector<bool> findTimedGates(const Graph& graph) {
    std::vector<bool> followsLoop(graph.nodes.size());
    std::vector<bool> timed(graph.nodes.size());
    for (const int gate : graph.gates) {
        const auto follows = [&](int source) { return source != Graph::kNone && followsLoop[source]; };
        timed[gate] = graph.nodes[gate].memoryBit != Graph::kNone;
        followsLoop[gate] = timed[gate] || std::ranges::any_of(graph.nodes[gate].inputs, follows);
    }
    for (std::size_t i = graph.gates.size(); i-- > 0;)
        for (const int source : graph.nodes[graph.gates[i]].inputs)
            if (timed[graph.gates[i]] && source != Graph::kNone && followsLoop[source]) timed[source] = true;
    return timed;
}

class Pruner {
public:
    explicit Pruner(const Graph& graph)
        : nodes_(graph.nodes), standIn_(nodes_.size()), isTimed_(findTimedGates(graph)) {
        // A network's size sets its steps, so even its dead gates stay.
        for (const Graph::Network& network : graph.networks)
            inNetworks_.insert(inNetworks_.end(), network.gates.begin(), network.gates.end());
        std::iota(standIn_.begin(), standIn_.end(), 0);
        for (int i = 0; i < std::ssize(nodes_); ++i) {
            const PartInfo& kind = info(nodes_[i].kind);
            if (kind.role == PartRole::Detector || kind.kind == PartKind::On) share(i);
            if (kind.role == PartRole::Memory && nodes_[i].inputs[0] == Graph::kNone) standIn_[i] = Graph::kNone;
        }
        for (const int gate : graph.gates)
            if (!isTimed_[gate]) fold(gate);
        for (Graph::Node& node : nodes_) rewire(node);
    }

    Genome genome(std::vector<std::string> names, bool keepsBody) const {
        const std::vector<bool> live = findLiveNodes(nodes_, inNetworks_);
        bool hasLaterCoin = false;
        for (std::size_t i = nodes_.size(); i-- > 0;) {
            const Graph::Node& node = nodes_[i];
            const PartRole role = info(node.kind).role;
            bool stays = live[i];
            if (role == PartRole::Detector) stays = stays || keepsBody;
            if (role == PartRole::Effector) stays = keepsBody || node.inputs[0] != Graph::kNone;
            // Dropping a random part would give those after it other tosses.
            if (node.kind == PartKind::Random) stays = hasLaterCoin = hasLaterCoin || stays;
            if (!stays) names[i].clear();
        }
        return genomeOf(nodes_, names);
    }

private:
    void rewire(Graph::Node& node) const {
        for (int& source : node.inputs)
            if (source != Graph::kNone) source = standIn_[source];
    }

    void share(int index) {
        const Graph::Node& node = nodes_[index];
        const auto [low, high] = std::minmax(node.inputs[0], node.inputs[1]);
        standIn_[index] = known_.try_emplace({node.kind, node.facing, low, high}, index).first->second;
    }

    bool isOn(int node) const { return node != Graph::kNone && nodes_[node].kind == PartKind::On; }
    bool varies(int node) const { return node != Graph::kNone && !isOn(node); }

    void fold(int index) {
        Graph::Node& gate = nodes_[index];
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
            standIn_[index] = outputFor(true) ? source : Graph::kNone;
        } else if (outputFor(true)) {
            gate = {.kind = PartKind::On};
            share(index);
        } else if (nodes_[source].kind == PartKind::Not && !isTimed_[source]) {
            standIn_[index] = nodes_[source].inputs[0];
        } else {
            gate = {.kind = PartKind::Not, .inputs = {source, Graph::kNone}};
            share(index);
        }
    }

    std::vector<Graph::Node> nodes_;
    std::vector<int> standIn_;  ///< the node that gives what each one gives; kNone for false
    std::vector<bool> isTimed_;
    std::vector<int> inNetworks_;
    std::map<std::tuple<PartKind, Facing, int, int>, int> known_;
};

}  // namespace

Genome pruned(const Genome& genome, bool keepsBody) {
    return Pruner(Graph(genome.nodes)).genome(genome.names.all(), keepsBody);
}

}  // namespace robugs::breeding
