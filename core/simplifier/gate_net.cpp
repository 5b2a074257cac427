#include "core/simplifier/gate_net.h"

#include <bitset>
#include <numeric>
#include <optional>

#include "core/base/chance.h"

namespace robugs {
namespace {

constexpr std::array kTwoInputGates{PartKind::And,  PartKind::Or,  PartKind::Xor,
                                    PartKind::Nand, PartKind::Nor, PartKind::Xnor};
constexpr int kMostRandomSpares = 24;
constexpr int kMostPartsUphill = 2;
constexpr int kMostOffersWeighed = 24;
/// Inputs and gates, a NOT for each, and the other spares.
using NodeSet =
    std::bitset<2 * (GateNet::kMostInputs + GateNet::kMostGates + kMostPartsUphill) + kMostRandomSpares + 1>;

struct Wiring {
    std::vector<Graph::Node> nodes;
    std::vector<int> outputs;
    int cost = 0;  ///< gates, and the inputs that would go with them
};

std::vector<TruthTable> tablesOf(const GateNet& net, const std::vector<Graph::Node>& nodes) {
    std::vector<TruthTable> tables = net.inputs;
    while (tables.size() < nodes.size()) tables.push_back(gateTable(nodes[tables.size()], tables));
    return tables;
}

/// Drops the gates that nothing reads, puts the others in order and counts them.
Wiring tidied(const GateNet& net, const Wiring& wiring) {
    const auto inputs = static_cast<int>(net.inputs.size());
    Wiring tidy{{wiring.nodes.begin(), wiring.nodes.begin() + inputs}};
    std::vector<int> places(wiring.nodes.size(), Graph::kNone);
    const auto place = [&](const auto& self, int node) -> int {
        if (node == Graph::kNone) return node;
        if (places[node] != Graph::kNone) return places[node];
        tidy.cost += node >= inputs || net.isOwn[node] ? 1 : 0;
        if (node < inputs) return places[node] = node;
        Graph::Node gate = wiring.nodes[node];
        for (int& source : gate.inputs) source = self(self, source);
        tidy.nodes.push_back(gate);
        return places[node] = static_cast<int>(tidy.nodes.size()) - 1;
    };
    for (const int output : wiring.outputs) tidy.outputs.push_back(place(place, output));
    return tidy;
}

/// The search for something that can take one gate's place: another signal, or a new gate of two. It need agree with
/// the gate only in the cases in which the gate's value reaches an output.
class GateReplacement {
public:
    GateReplacement(const GateNet& net, const Wiring& wiring, int gate, Dice& dice)
        : net_(net), wiring_(wiring), gate_(gate), dice_(dice), tables_(tablesOf(net, wiring.nodes)) {
        findCases();
        addSpares();
        findCosts();
    }

    /// One of the cheaper ways, if any costs no more than `most`.
    std::optional<Wiring> find(int most) {
        most_ = most;
        if (std::ranges::count(on_, 0U) == std::ssize(on_)) return rewiredTo(Graph::kNone);
        for (const int signal : signals_)
            if (kindsThatFit(signal, signal) & 1) offer({PartKind::Input, {}, {signal, signal}});
        for (std::size_t i = 0; i < signals_.size() && offers_ < kMostOffersWeighed; ++i)
            for (std::size_t j = 0; j < i; ++j) tryPair(signals_[i], signals_[j]);
        if (!best_) return std::nullopt;
        if (best_->kind == PartKind::Input) return rewiredTo(best_->inputs[0]);
        wiring_.nodes.push_back(*best_);
        return rewiredTo(size() - 1);
    }

private:
    int size() const { return static_cast<int>(wiring_.nodes.size()); }

    void findCases() {
        std::vector<TruthTable> flipped = tables_;
        for (std::uint64_t& word : flipped[gate_]) word = ~word;
        NodeSet fed;
        fed[gate_] = true;
        for (int node = 0; node < size(); ++node) {
            const auto isFed = [&](int source) { return source != Graph::kNone && fed[source]; };
            if (node > gate_ && std::ranges::any_of(wiring_.nodes[node].inputs, isFed)) {
                fed[node] = true;
                flipped[node] = gateTable(wiring_.nodes[node], flipped);
            }
            if (!fed[node]) signals_.push_back(node);
        }
        on_ = off_ = TruthTable(tables_[gate_].size());
        for (const int output : wiring_.outputs) {
            for (std::size_t word = 0; output != Graph::kNone && word < on_.size(); ++word) {
                const std::uint64_t matters = flipped[output][word] ^ tables_[output][word];
                on_[word] |= matters & tables_[gate_][word];
                off_[word] |= matters & ~tables_[gate_][word];
            }
        }
    }

    /// Gates that are not there yet, so that one gate may become two or three.
    void addSpares() {
        const std::vector<int> present = signals_;
        const auto add = [&](const Graph::Node& spare) {
            signals_.push_back(size());
            tables_.push_back(gateTable(spare, tables_));
            wiring_.nodes.push_back(spare);
        };
        add({PartKind::On});
        for (const int signal : present) add({PartKind::Not, {}, {signal, Graph::kNone}});
        const auto any = [&] { return present[dice_.below(present.size())]; };
        for (int i = 0; i < std::min(kMostRandomSpares, 3 * static_cast<int>(present.size())); ++i)
            add({kTwoInputGates[dice_.below(kTwoInputGates.size())], {}, {any(), any()}});
        for (std::size_t i = signals_.size(); i > 1; --i) std::swap(signals_[i - 1], signals_[dice_.below(i)]);
    }

    void findCosts() {
        cones_.resize(size());
        for (int node = 0; node < size(); ++node) {
            if (node == gate_) continue;
            cones_[node][node] = node >= std::ssize(net_.inputs) || net_.isOwn[node];
            for (const int source : wiring_.nodes[node].inputs)
                if (source != Graph::kNone) cones_[node] |= cones_[source];
        }
        NodeSet staying;
        for (const int output : wiring_.outputs)
            if (output != Graph::kNone) staying |= cones_[output];
        staying_ = static_cast<int>(staying.count());
        for (NodeSet& cone : cones_) extras_.push_back(static_cast<int>((cone &= ~staying).count()));
    }

    /// A bit for each of kTwoInputGates.
    unsigned kindsThatFit(int a, int b) const {
        unsigned on = 0;
        unsigned off = 0;
        for (std::size_t word = 0; word < on_.size() && (on & off) == 0; ++word) {
            const std::uint64_t x = tables_[a][word];
            const std::uint64_t y = tables_[b][word];
            const auto rowsAmong = [x, y](std::uint64_t cases) {
                return unsigned{(cases & ~x & ~y) != 0} | unsigned{(cases & x & ~y) != 0} << 1 |
                       unsigned{(cases & ~x & y) != 0} << 2 | unsigned{(cases & x & y) != 0} << 3;
            };
            on |= rowsAmong(on_[word]);
            off |= rowsAmong(off_[word]);
        }
        unsigned kinds = 0;
        for (std::size_t i = 0; i < kTwoInputGates.size() && (on & off) == 0; ++i)
            kinds |= unsigned{(info(kTwoInputGates[i]).truth & (on | off)) == on} << i;
        return kinds;
    }

    void tryPair(int a, int b) {
        if (staying_ + 1 + std::max(extras_[a], extras_[b]) > most_) return;
        const unsigned kinds = kindsThatFit(a, b);
        for (std::size_t i = 0; kinds >> i != 0; ++i)
            if ((kinds >> i & 1) != 0) offer({kTwoInputGates[i], {}, {a, b}});
    }

    /// The kind Input stands for a plain wire.
    void offer(const Graph::Node& node) {
        const auto isAsItWas = [this](const Graph::Node& other) {
            const Graph::Node& old = wiring_.nodes[gate_];
            return other.kind == old.kind && std::ranges::is_permutation(other.inputs, old.inputs);
        };
        const bool isWire = node.kind == PartKind::Input;
        const auto [a, b] = node.inputs;
        const int cost = staying_ + (isWire ? 0 : 1) + static_cast<int>((cones_[a] | cones_[b]).count());
        if (cost > most_ || isAsItWas(isWire ? wiring_.nodes[a] : node)) return;
        ++offers_;
        // Now and then a dearer way wins, which leads out of a dead end.
        const int rank = 8 * cost + dice_.between(0, 10);
        if (best_ && rank >= bestRank_) return;
        best_ = node;
        bestRank_ = rank;
        most_ = std::min(most_, cost + 1);
    }

    Wiring rewiredTo(int signal) {
        for (Graph::Node& node : wiring_.nodes) std::ranges::replace(node.inputs, gate_, signal);
        std::ranges::replace(wiring_.outputs, gate_, signal);
        return tidied(net_, wiring_);
    }

    const GateNet& net_;
    Wiring wiring_;
    int gate_;
    Dice& dice_;
    std::vector<TruthTable> tables_;
    TruthTable on_;
    TruthTable off_;
    std::vector<int> signals_;    ///< those that the gate does not feed
    std::vector<NodeSet> cones_;  ///< for each node, the parts that would have to stay only for its sake
    std::vector<int> extras_;     ///< their counts
    int staying_ = 0;
    int most_ = 0;
    int offers_ = 0;
    std::optional<Graph::Node> best_;
    int bestRank_ = 0;
};

class NetSearch {
public:
    NetSearch(const GateNet& net, const Poll& poll) : net_(net), poll_(poll) {}

    void descend(Wiring& wiring) {
        for (int before = wiring.cost + 1; wiring.cost < before;) {
            before = wiring.cost;
            for (int gate = gatesOf(wiring) - 1; gate >= 0; gate = std::min(gate, gatesOf(wiring)) - 1)
                change(wiring, gate, wiring.cost - 1);
        }
    }

    /// Short walks come first, since they leave most gates as they were.
    void wander(Wiring& best, int effort) {
        for (int length = 2; steps_ < effort && gatesOf(best) > 1; length += length / 4 + 1) {
            Wiring walker = best;
            for (int step = 0; step < length && walker.cost >= best.cost && gatesOf(walker) > 0; ++step)
                change(walker, dice_.between(0, gatesOf(walker) - 1), best.cost + kMostPartsUphill);
            descend(walker);
            if (walker.cost >= best.cost) continue;
            best = std::move(walker);
            length = 1;
        }
    }

private:
    int gatesOf(const Wiring& wiring) const { return static_cast<int>(wiring.nodes.size() - net_.inputs.size()); }

    void change(Wiring& wiring, int gate, int most) {
        if (poll_) poll_();
        ++steps_;
        std::optional<Wiring> changed =
            GateReplacement(net_, wiring, static_cast<int>(net_.inputs.size()) + gate, dice_).find(most);
        if (changed && gatesOf(*changed) <= static_cast<int>(GateNet::kMostGates) + kMostPartsUphill)
            wiring = std::move(*changed);
    }

    const GateNet& net_;
    const Poll& poll_;
    Dice dice_{0};
    int steps_ = 0;
};

}  // namespace

std::vector<TruthTable> GateNet::tables() const {
    return tablesOf(*this, nodes);
}

bool shrink(GateNet& net, int effort, const Poll& poll) {
    // In a shuffled table, a signal that does not fit shows that in the first words.
    GateNet shuffled = net;
    Dice dice(0);
    for (std::size_t words = net.inputs.front().size(); words > 1; --words)
        for (const std::size_t other = dice.below(words); TruthTable & table : shuffled.inputs)
            std::swap(table[words - 1], table[other]);

    Wiring best = tidied(net, {net.nodes, net.outputs});
    const int before = best.cost;
    NetSearch search(shuffled, poll);
    search.descend(best);
    search.wander(best, effort);
    if (best.cost == before) return false;
    net.nodes = std::move(best.nodes);
    net.outputs = std::move(best.outputs);
    return true;
}

}  // namespace robugs
