#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

namespace robugs {

/// All that a circuit needs to run: its parts with numbers for names, and its gates in the order of evaluation.
struct Graph {
    static constexpr int kNone = -1;
    static constexpr int kMaxRounds = 32;
    static constexpr int kMaxSteps = 128;

    struct Node {
        PartKind kind = PartKind::On;
        Facing facing = Facing::Front;  ///< front on a part that has no direction
        std::array<int, 2> inputs{kNone, kNone};
        int memoryBit = kNone;  ///< of a toggle, a delay or a gate in a loop
        int randomBit = kNone;  ///< the k of a random part
    };

    /// A stretch of `gates`: one loop, or gates that are in none.
    struct Stage {
        int begin = 0;
        int end = 0;
        bool isLoop = false;

        int rounds() const { return isLoop ? std::min(end - begin, kMaxRounds) : 1; }
    };

    /// Loops that feed one another, with the gates between them. They run together first, with one step of delay to a
    /// gate, so that none has settled before the next sees the clock.
    struct Network {
        std::size_t beforeStage = 0;
        std::vector<int> gates;  ///< in the order of Graph::gates

        /// Always even.
        int steps() const { return std::min(2 * static_cast<int>(gates.size()), kMaxSteps); }
    };

    Graph() = default;
    /// Works out the rest from each node's kind and inputs.
    explicit Graph(std::vector<Node> wired);

    std::vector<Node> nodes;
    std::vector<int> gates;         ///< each after what feeds it; within a loop, in the order of `nodes`
    std::vector<Stage> stages;      ///< covers `gates`
    std::vector<Network> networks;  ///< in the order of their stages
    std::vector<int> remembered;    ///< the node of each memory bit, rising
};

/// Whether it has a gun, wired or not.
inline bool isArmed(const Graph& graph) {
    return std::ranges::find(graph.nodes, PartKind::Gun, &Graph::Node::kind) != graph.nodes.end();
}

/// Takes the gates through one tick, as docs/rules.md says. `values` has one for each node, and those of loops start as
/// their memory. `compute(gate, isLast)` gives a gate's next from the present ones; `isLast` if it will keep that.
template <class Values, class Compute>
void propagate(const Graph& graph, Values& values, const Compute& compute) {
    const auto run = [&](const Graph::Network& network) {
        for (const int gate : network.gates)
            if (graph.nodes[gate].memoryBit == Graph::kNone) values[gate] = compute(gate, false);
        Values next(network.gates.size());
        bool isMoving = true;
        for (int step = 0; step < network.steps() && std::exchange(isMoving, false); ++step) {
            for (std::size_t i = 0; i < next.size(); ++i) next[i] = compute(network.gates[i], false);
            for (std::size_t i = 0; i < next.size(); ++i) {
                isMoving = isMoving || values[network.gates[i]] != next[i];
                values[network.gates[i]] = next[i];
            }
        }
    };
    auto network = graph.networks.begin();
    for (std::size_t place = 0; const Graph::Stage& stage : graph.stages) {
        if (network != graph.networks.end() && network->beforeStage == place) run(*network++);
        for (int round = 1; round <= stage.rounds(); ++round)
            for (int g = stage.begin; g < stage.end; ++g)
                values[graph.gates[g]] = compute(graph.gates[g], round == stage.rounds());
        ++place;
    }
}

}  // namespace robugs
