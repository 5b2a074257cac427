#include "core/circuit/networks.h"

#include <span>
#include <tuple>

namespace robugs {
namespace {

// One flip-flop has up to three latches, so a loop with more is a ring of flip-flops.
bool isRing(const Graph& graph, std::span<const int> loop) {
    constexpr int kGatesOfFourLatches = 8;
    const auto isInLatch = [&](int gate) {
        const Graph::Node& node = graph.nodes[gate];
        const auto isPartner = [&](int other) {
            return other != Graph::kNone && other != gate && graph.nodes[other].kind == node.kind &&
                   std::ranges::count(graph.nodes[other].inputs, gate) != 0;
        };
        return (node.kind == PartKind::Nand || node.kind == PartKind::Nor) &&
               std::ranges::any_of(node.inputs, isPartner);
    };
    return std::ranges::count_if(loop, isInLatch) >= kGatesOfFourLatches;
}

class NetworkFinder {
public:
    explicit NetworkFinder(Graph& graph) : graph_(graph), unitOf_(graph.nodes.size(), Graph::kNone) {
        for (const Graph::Stage& stage : graph.stages) {
            const int size = stage.isLoop ? stage.end - stage.begin : 1;
            for (int first = stage.begin; first < stage.end; first += size)
                addUnit(std::span(graph.gates).subspan(first, size), stage.isLoop);
        }
        for (std::size_t i = units_.size(); i-- > 0;) {
            const Unit& unit = units_[i];
            if (!unit.holds && !unit.feedsHolder) continue;
            forEachSource(unit,
                          [&](Unit& source) { source.feedsHolder = source.feedsHolder || source.depth == unit.depth; });
        }
    }

    void run() {
        if (std::ranges::none_of(units_, &Unit::isInNetwork)) return;
        std::ranges::stable_sort(units_, {}, [](const Unit& unit) { return std::tuple(unit.depth, unit.isLate()); });
        std::vector<int> gates;
        graph_.stages.clear();
        Graph::Network network;
        const Unit* previous = nullptr;
        for (const Unit& unit : units_) {
            const bool beginsGroup =
                previous == nullptr || previous->depth != unit.depth || previous->isLate() != unit.isLate();
            previous = &unit;
            if (beginsGroup) keep(std::exchange(network, {graph_.stages.size(), {}}));
            if (unit.isInNetwork()) network.gates.insert(network.gates.end(), unit.gates.begin(), unit.gates.end());
            const int begin = static_cast<int>(gates.size());
            if (beginsGroup || unit.isLoop || graph_.stages.back().isLoop)
                graph_.stages.push_back({begin, begin, unit.isLoop});
            gates.insert(gates.end(), unit.gates.begin(), unit.gates.end());
            graph_.stages.back().end = static_cast<int>(gates.size());
        }
        keep(std::move(network));
        graph_.gates = std::move(gates);
    }

private:
    /// A loop, or a gate that is in none.
    struct Unit {
        std::span<const int> gates;
        bool isLoop = false;
        bool holds = false;  ///< a loop that is no clock
        bool isRing = false;
        bool followsHolder = false;  ///< at any depth
        int depth = 0;
        // By, or into, another that holds, at the same depth.
        bool isFedByHolder = false;
        bool feedsHolder = false;

        bool isLate() const { return holds || isFedByHolder; }
        bool isInNetwork() const {
            return holds ? isRing || isFedByHolder || feedsHolder : isFedByHolder && feedsHolder;
        }
    };

    template <class Use>
    void forEachSource(const Unit& unit, const Use& use) {
        for (const int gate : unit.gates)
            for (const int source : graph_.nodes[gate].inputs)
                if (source != Graph::kNone && unitOf_[source] != Graph::kNone && unitOf_[source] != unitOf_[gate])
                    use(units_[unitOf_[source]]);
    }

    void addUnit(std::span<const int> gates, bool isLoop) {
        const PartKind kind = graph_.nodes[gates.front()].kind;
        const bool isClock = isLoop && gates.size() == 1 && kind != PartKind::And && kind != PartKind::Or;
        for (const int gate : gates) unitOf_[gate] = static_cast<int>(units_.size());
        Unit unit{.gates = gates, .isLoop = isLoop, .holds = isLoop && !isClock, .isRing = isRing(graph_, gates)};
        forEachSource(unit, [&](const Unit& source) {
            if (!source.holds && !source.followsHolder) return;
            unit.followsHolder = true;
            unit.depth = std::max(unit.depth, source.depth + (isClock ? 1 : 0));
        });
        forEachSource(unit, [&](const Unit& source) {
            unit.isFedByHolder = unit.isFedByHolder || (source.isLate() && source.depth == unit.depth);
        });
        units_.push_back(unit);
    }

    void keep(Graph::Network network) {
        if (!network.gates.empty()) graph_.networks.push_back(std::move(network));
    }

    Graph& graph_;
    std::vector<int> unitOf_;
    std::vector<Unit> units_;
};

}  // namespace

void findNetworks(Graph& graph) {
    if (std::ranges::any_of(graph.stages, &Graph::Stage::isLoop)) NetworkFinder(graph).run();
}

}  // namespace robugs
