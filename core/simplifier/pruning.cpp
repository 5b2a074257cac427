#include "core/simplifier/pruning.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "core/simplifier/machine.h"

namespace robugs {
namespace {

class Folder {
public:
    explicit Folder(const Graph& graph) : nodes_(graph.nodes), standIn_(nodes_.size()), timing_(timingOf(graph)) {
        std::iota(standIn_.begin(), standIn_.end(), 0);
        for (int i = 0; i < std::ssize(nodes_); ++i) {
            const PartInfo& kind = info(nodes_[i].kind);
            if (kind.role == PartRole::Detector || kind.kind == PartKind::On) share(i);
            if (kind.role == PartRole::Memory && nodes_[i].inputs[0] == Graph::kNone) standIn_[i] = Graph::kNone;
        }
        for (const int gate : graph.gates)
            if (timing_[gate] != Timing::Timed) fold(gate);
        for (Graph::Node& node : nodes_) rewire(node);
    }

    std::vector<Graph::Node> nodes() && { return std::move(nodes_); }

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
        } else if (nodes_[source].kind == PartKind::Not && timing_[source] != Timing::Timed) {
            standIn_[index] = nodes_[source].inputs[0];
        } else {
            gate = {.kind = PartKind::Not, .inputs = {source, Graph::kNone}};
            share(index);
        }
    }

    std::vector<Graph::Node> nodes_;
    std::vector<int> standIn_;  ///< the node that gives what each one gives; kNone for false
    std::vector<Timing> timing_;
    std::map<std::tuple<PartKind, Facing, int, int>, int> known_;
};

}  // namespace

std::vector<Timing> timingOf(const Graph& graph) {
    std::vector<Timing> timing(graph.nodes.size(), Timing::BeforeLoops);
    const auto followsLoop = [&](int node) { return node != Graph::kNone && timing[node] != Timing::BeforeLoops; };
    for (const int gate : graph.gates) {
        if (std::ranges::any_of(graph.nodes[gate].inputs, followsLoop)) timing[gate] = Timing::AfterLoops;
        if (graph.nodes[gate].memoryBit != Graph::kNone) timing[gate] = Timing::Timed;
    }
    for (std::size_t i = graph.gates.size(); i-- > 0;)
        for (const int source : graph.nodes[graph.gates[i]].inputs)
            if (timing[graph.gates[i]] == Timing::Timed && followsLoop(source)) timing[source] = Timing::Timed;
    return timing;
}

std::vector<Graph::Node> folded(const Graph& graph) {
    return Folder(graph).nodes();
}

Genome pruned(const Genome& genome, bool keepsBody) {
    const Graph graph(genome.nodes);
    const std::vector<Graph::Node> nodes = folded(graph);
    std::vector<bool> live = findLiveNodes(nodes);
    // A network's size sets its steps, so even its dead gates stay.
    std::vector<int> inNetworks;
    for (const Graph::Network& network : graph.networks)
        if (std::ranges::any_of(network.gates, [&](int gate) { return bool{live[gate]}; }))
            inNetworks.insert(inNetworks.end(), network.gates.begin(), network.gates.end());
    if (!inNetworks.empty()) live = findLiveNodes(nodes, inNetworks);

    std::vector<std::string> names = genome.names.all();
    bool hasLaterCoin = false;
    for (std::size_t i = nodes.size(); i-- > 0;) {
        const PartRole role = info(nodes[i].kind).role;
        bool stays = live[i] || role == PartRole::Pin;
        if (role == PartRole::Detector) stays = stays || keepsBody;
        if (role == PartRole::Effector) stays = keepsBody || nodes[i].inputs[0] != Graph::kNone;
        // Dropping a random part would give those after it other tosses.
        if (nodes[i].kind == PartKind::Random) stays = hasLaterCoin = hasLaterCoin || stays;
        if (!stays) names[i].clear();
    }
    return genomeOf(nodes, names);
}

}  // namespace robugs
