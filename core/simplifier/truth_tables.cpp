#include "core/simplifier/truth_tables.h"

#include <set>

namespace robugs {
namespace {

constexpr int kVariablesInAWord = 6;
constexpr int kMostReachableVariables = 16;
constexpr std::size_t kMostReachableWords = std::size_t{1} << (kMostReachableVariables - kVariablesInAWord);
constexpr std::size_t kMostTabulatedNodes = 1000;

class ReachableCases {
public:
    ReachableCases(const Graph& graph, const std::vector<int>& senses)
        : graph_(graph), senses_(senses), values_(graph.nodes.size()), tables_(graph.nodes.size()) {
        const auto count = static_cast<int>(senses.size());
        for (int sense = 0; sense < std::max(count, 1); ++sense) readings_.push_back(variableTable(sense, count));
    }

    std::vector<TruthTable> tabulate() && {
        const std::size_t words = readings_.front().size();
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
        for (std::size_t state = 0; state < states_.size(); ++state) {
            for (std::size_t word = 0; word < words; ++word) {
                if (states_.size() * words > kMostReachableWords) return {};
                settle(states_[state], word);
                findNextStates();
            }
        }
        return std::move(tables_);
    }

private:
    std::uint64_t input(int node, int pin) const {
        const int source = graph_.nodes[node].inputs[pin];
        return source == Graph::kNone ? 0 : values_[source];
    }

    void settle(std::uint64_t state, std::size_t word) {
        for (std::size_t i = 0; i < values_.size(); ++i) {
            const Graph::Node& node = graph_.nodes[i];
            if (node.kind == PartKind::On) values_[i] = ~std::uint64_t{0};
            if (node.memoryBit != Graph::kNone) values_[i] = 0 - (state >> node.memoryBit & 1);
        }
        for (std::size_t i = 0; i < senses_.size(); ++i) values_[senses_[i]] = readings_[i][word];
        propagate(graph_, values_, [&](int gate, bool /*isLast*/) {
            return gateOutputs(graph_.nodes[gate].kind, input(gate, 0), input(gate, 1));
        });
        for (int node = 0; node < std::ssize(values_); ++node)
            tables_[node].push_back(info(graph_.nodes[node].kind).hasOutput() ? values_[node] : input(node, 0));
    }

    void findNextStates() {
        std::array<std::uint64_t, 64> next{};
        for (int bit = 0; const int node : graph_.remembered) {
            std::uint64_t value = values_[node];
            if (graph_.nodes[node].kind == PartKind::Delay) value = input(node, 0);
            if (graph_.nodes[node].kind == PartKind::Toggle) value ^= input(node, 0);
            for (std::size_t row = 0; row < next.size(); ++row) next[row] |= (value >> row & 1) << bit;
            ++bit;
        }
        for (const std::uint64_t state : next)
            if (known_.insert(state).second) states_.push_back(state);
    }

    const Graph& graph_;
    const std::vector<int>& senses_;
    std::vector<TruthTable> readings_;
    std::vector<std::uint64_t> values_;
    std::vector<TruthTable> tables_;
    std::vector<std::uint64_t> states_{0};
    std::set<std::uint64_t> known_{0};
};

}  // namespace

TruthTable variableTable(int variable, int variables) {
    TruthTable table(std::size_t{1} << std::max(0, variables - kVariablesInAWord));
    if (variable < kVariablesInAWord) {
        // 0xAAAA..., 0xCCCC..., 0xF0F0... and so on.
        std::ranges::fill(table, ~(~std::uint64_t{0} / ((std::uint64_t{1} << (1 << variable)) + 1)));
        return table;
    }
    for (std::size_t word = 0; word < table.size(); ++word)
        table[word] = 0 - std::uint64_t{word >> (variable - kVariablesInAWord) & 1};
    return table;
}

TruthTable gateTable(const Graph::Node& gate, const std::vector<TruthTable>& tables) {
    TruthTable table(tables.front().size());
    const auto wordsOf = [&](int node) { return node == Graph::kNone ? table.data() : tables[node].data(); };
    const std::uint64_t* a = wordsOf(gate.inputs[0]);
    const std::uint64_t* b = wordsOf(gate.inputs[1]);
    const PartKind kind = gate.kind;
    for (std::size_t word = 0; word < table.size(); ++word) table[word] = gateOutputs(kind, a[word], b[word]);
    return table;
}

std::vector<TruthTable> reachableTables(const Graph& graph) {
    if (graph.nodes.size() > kMostTabulatedNodes || graph.remembered.size() > 64) return {};
    std::set<int> read;
    for (const Graph::Node& node : graph.nodes) read.insert(node.inputs.begin(), node.inputs.end());
    std::vector<int> senses;
    for (const int node : read)
        if (node != Graph::kNone && info(graph.nodes[node].kind).inputs == 0 && graph.nodes[node].kind != PartKind::On)
            senses.push_back(node);
    if (std::ssize(senses) > kMostReachableVariables) return {};
    return ReachableCases(graph, senses).tabulate();
}

}  // namespace robugs
