#include "core/circuit/graph.h"

#include "core/base/scratch_array.h"
#include "core/circuit/networks.h"

namespace robugs {
namespace {

// Tarjan's algorithm along input wires, which meets loops in the order of evaluation. It keeps its path in the marks,
// since a chain may be 100,000 gates long.
class GateSorter {
public:
    explicit GateSorter(Graph& graph) : graph_(graph), marks_(graph.nodes.size() + 1), open_(graph.nodes.size()) {}

    void run() {
        const int size = static_cast<int>(graph_.nodes.size());
        ScratchArray<int> gates(size);
        int count = 0;
        markOf(Graph::kNone).number = kClosed;
        for (int node = 0; node < size; ++node) {
            const bool isGate = info(graph_.nodes[node].kind).role == PartRole::Gate;
            markOf(node).number = isGate ? 0 : kClosed;
            gates[count] = node;
            count += isGate ? 1 : 0;
        }
        graph_.gates.reserve(count);
        for (int i = 0; i < count; ++i)
            if (markOf(gates[i]).number == 0)
                for (int node = enter(gates[i], Graph::kNone); node != Graph::kNone;) node = advance(node);
    }

private:
    /// The number of what is sorted already, or is no gate. It is above any other, so it lowers no `low`.
    static constexpr int kClosed = 1 << 30;

    struct Mark {
        int number;  ///< 0 until it is entered
        int low;
        int reader;  ///< from which it was entered
    };

    Mark& markOf(int node) const { return marks_[node + 1]; }

    int enter(int node, int reader) {
        ++visited_;
        markOf(node) = {visited_, visited_, reader};
        open_[openCount_++] = node;
        return node;
    }

    // Returns the next node to work on.
    int advance(int node) {
        Mark& mark = markOf(node);
        for (const int source : graph_.nodes[node].inputs) {
            if (markOf(source).number == 0) return enter(source, node);
            mark.low = std::min(mark.low, markOf(source).number);
        }
        if (mark.low == mark.number) {
            close(node);
        } else {
            markOf(mark.reader).low = std::min(markOf(mark.reader).low, mark.low);
        }
        return mark.reader;
    }

    void close(int root) {
        std::vector<int>& gates = graph_.gates;
        const int begin = static_cast<int>(gates.size());
        while (markOf(root).number != kClosed) {
            gates.push_back(open_[--openCount_]);
            markOf(gates.back()).number = kClosed;
        }

        const int end = static_cast<int>(gates.size());
        const auto& inputs = graph_.nodes[root].inputs;
        const bool isLoop = end - begin > 1 || inputs[0] == root || inputs[1] == root;
        if (isLoop) {
            std::sort(gates.begin() + begin, gates.end());
            graph_.remembered.insert(graph_.remembered.end(), gates.begin() + begin, gates.end());
        }
        if (!isLoop && !graph_.stages.empty() && !graph_.stages.back().isLoop) {
            graph_.stages.back().end = end;
        } else {
            graph_.stages.push_back({begin, end, isLoop});
        }
    }

    Graph& graph_;
    ScratchArray<Mark> marks_;
    ScratchArray<int> open_;
    int openCount_ = 0;
    int visited_ = 0;
};

}  // namespace

Graph::Graph(std::vector<Node> wired) : nodes(std::move(wired)) {
    GateSorter(*this).run();
    findNetworks(*this);
    int randoms = 0;
    for (int i = 0; Node & node : nodes) {
        node.memoryBit = kNone;
        node.randomBit = node.kind == PartKind::Random ? randoms++ : kNone;
        if (info(node.kind).role == PartRole::Memory) remembered.push_back(i);
        ++i;
    }
    std::ranges::sort(remembered);
    for (int bit = 0; bit < std::ssize(remembered); ++bit) nodes[remembered[bit]].memoryBit = bit;
}

}  // namespace robugs
