#include "core/simplifier/rewiring.h"

#include <map>

#include "core/simplifier/draft.h"
#include "core/simplifier/gate_net.h"
#include "core/simplifier/pruning.h"

namespace robugs {
namespace {

/// Where the whole circuit has too many cases, a window tries all those of its own inputs.
constexpr std::size_t kMostFreeInputs = 12;
// In changes tried.
constexpr int kEffortForAGate = 200;
constexpr int kEffortForACircuit = 12'000;
constexpr int kWordsOfAQuickChange = 64;

/// Gates that follow one another in the order of evaluation, so that no signal leaves them and comes back.
struct GateWindow {
    std::vector<int> inputs;
    std::vector<int> gates;

    void add(int gate, const Graph::Node& node) {
        for (const int source : node.inputs)
            if (source != Graph::kNone && placeOf(source) == Graph::kNone) inputs.push_back(source);
        gates.push_back(gate);
    }

    /// Among the nodes of its net.
    int placeOf(int node) const {
        const auto input = std::ranges::find(inputs, node) - inputs.begin();
        const auto gate = std::ranges::find(gates, node) - gates.begin();
        if (input < std::ssize(inputs)) return static_cast<int>(input);
        return gate < std::ssize(gates) ? static_cast<int>(input + gate) : Graph::kNone;
    }
};

class Rewirer {
public:
    Rewirer(const Genome& genome, const Poll& poll)
        : graph_(genome.nodes),
          cases_(reachableTables(graph_)),
          reads_(graph_.nodes.size()),
          draft_(genome),
          poll_(poll) {
        for (const Graph::Node& node : graph_.nodes)
            for (const int source : node.inputs)
                if (source != Graph::kNone) ++reads_[source];
    }

    Genome run() && {
        const std::vector<Timing> timing = timingOf(graph_);
        const std::size_t mostInputs = cases_.empty() ? kMostFreeInputs : GateNet::kMostInputs;
        // Apart, since a gate that feeds a loop must not come to read one.
        for (const Timing chosen : {Timing::BeforeLoops, Timing::AfterLoops}) {
            GateWindow window;
            for (const int gate : graph_.gates) {
                if (timing[gate] != chosen) continue;
                GateWindow wider = window;
                wider.add(gate, graph_.nodes[gate]);
                if (wider.inputs.size() > mostInputs || wider.gates.size() > GateNet::kMostGates)
                    improve(std::exchange(window, {}));
                window.add(gate, graph_.nodes[gate]);
            }
            improve(window);
        }
        return std::move(draft_).finish();
    }

private:
    /// `leaving` gets the gates that are its outputs.
    GateNet netOf(const GateWindow& window, std::vector<int>& leaving) const {
        GateNet net{.nodes = std::vector<Graph::Node>(window.inputs.size())};
        std::map<int, int> readsWithin;
        for (const int gate : window.gates) {
            for (int& source : net.nodes.emplace_back(graph_.nodes[gate]).inputs) {
                ++readsWithin[source];
                source = window.placeOf(source);
            }
        }
        const auto count = static_cast<int>(window.inputs.size());
        for (const int input : window.inputs) {
            net.inputs.push_back(cases_.empty() ? variableTable(window.placeOf(input), count) : cases_[input]);
            net.isOwn.push_back(readsWithin[input] == reads_[input]);
        }
        for (const int gate : window.gates) {
            if (readsWithin[gate] == reads_[gate]) continue;
            leaving.push_back(gate);
            net.outputs.push_back(window.placeOf(gate));
        }
        return net;
    }

    void improve(const GateWindow& window) {
        if (window.inputs.empty()) return;
        std::vector<int> leaving;
        GateNet net = netOf(window, leaving);
        const std::vector<TruthTable> before = net.tables();
        const int perGate = std::min(kEffortForAGate, kEffortForACircuit / static_cast<int>(graph_.gates.size()));
        const int slowness = 1 + static_cast<int>(before.front().size()) / kWordsOfAQuickChange / 2;
        if (!shrink(net, perGate * static_cast<int>(window.gates.size()) / slowness, poll_)) return;

        std::multimap<TruthTable, int> oldGates;
        for (const int gate : window.gates) oldGates.emplace(before[window.placeOf(gate)], gate);
        const std::vector<TruthTable> after = net.tables();
        std::vector<int> made = window.inputs;
        const auto inDraft = [&](int node) { return node == Graph::kNone ? node : made[node]; };
        while (made.size() < net.nodes.size()) {
            const Graph::Node& gate = net.nodes[made.size()];
            const auto same = oldGates.extract(after[made.size()]);
            made.push_back(draft_.add({gate.kind, {}, {inDraft(gate.inputs[0]), inDraft(gate.inputs[1])}},
                                      same ? same.mapped() : Graph::kNone));
        }
        for (const int gate : window.gates) draft_.replace(gate);
        for (std::size_t i = 0; i < leaving.size(); ++i) draft_.replace(leaving[i], inDraft(net.outputs[i]));
    }

    Graph graph_;
    std::vector<TruthTable> cases_;
    std::vector<int> reads_;
    Draft draft_;
    const Poll& poll_;
};

}  // namespace

Genome rewired(const Genome& genome, const Poll& poll) {
    return Rewirer(genome, poll).run();
}

}  // namespace robugs
