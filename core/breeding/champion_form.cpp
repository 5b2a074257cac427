#include "core/breeding/champion_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/simplifier/lean.h"

namespace robugs {
namespace {

/// Names each part for what it senses, does, drives or combines.
class TellingNames {
public:
    TellingNames(const Netlist& netlist, bool keepsBody) : netlist_(netlist), names_(netlist.nodes.size()) {
        for (std::size_t i = 0; i < names_.size(); ++i)
            if ((keepsBody && isBody(i)) || info(netlist.nodes[i].kind).role == PartRole::Pin)
                give(i, netlist.names[i]);
        // Random parts and the gates of loops must stay in their order.
        numberInOrder("coin", [](const Netlist::Node& node) { return node.kind == PartKind::Random; });
        numberInOrder("loop", [](const Netlist::Node& node) {
            return info(node.kind).role == PartRole::Gate && node.memoryBit != Netlist::kNone;
        });
        numberInOrder("memory", [](const Netlist::Node& node) { return info(node.kind).role == PartRole::Memory; });
        for (std::size_t i = 0; i < names_.size(); ++i) {
            const Netlist::Node& node = netlist.nodes[i];
            const PartInfo& kind = info(node.kind);
            if (isBody(i) || node.kind == PartKind::On)
                give(i, kind.directed ? fmt::format("{}_{}", kind.word, word(node.facing)) : std::string(kind.word));
        }
        nameDrivers(PartRole::Effector);
        nameDrivers(PartRole::Memory);
        for (const int gate : netlist.gates)
            if (names_[gate].empty()) give(gate, formulaOf(netlist.nodes[gate]));
    }

    Genome genome() const { return genomeOf(netlist_.nodes, names_); }

private:
    bool isBody(std::size_t node) const {
        const PartRole role = info(netlist_.nodes[node].kind).role;
        return role == PartRole::Detector || role == PartRole::Effector;
    }

    std::string nameOf(int node) const { return node == Netlist::kNone ? std::string() : names_[node]; }

    // The first name that a part is given stays.
    void give(std::size_t node, const std::string& wanted) {
        if (!names_[node].empty()) return;
        std::string name = wanted;
        for (int number = 2; !taken_.insert(name).second; ++number) name = fmt::format("{}_{}", wanted, number);
        names_[node] = std::move(name);
    }

    template <class Chosen>
    void numberInOrder(std::string_view stem, const Chosen& chosen) {
        const std::size_t digits = std::to_string(std::ranges::count_if(netlist_.nodes, chosen)).size();
        int number = 0;
        for (std::size_t i = 0; i < names_.size(); ++i)
            if (chosen(netlist_.nodes[i])) give(i, fmt::format("{}{:0{}}", stem, ++number, digits));
    }

    void nameDrivers(PartRole role) {
        for (std::size_t i = 0; i < names_.size(); ++i) {
            const Netlist::Node& node = netlist_.nodes[i];
            if (info(node.kind).role != role || node.inputs[0] == Netlist::kNone) continue;
            const char* verb = role == PartRole::Effector ? "use" : node.kind == PartKind::Toggle ? "flip" : "next";
            give(node.inputs[0], fmt::format("{}_{}", verb, names_[i]));
        }
    }

    // "eye_and_memory1" where that is short and has one meaning, else "and3".
    std::string formulaOf(const Netlist::Node& gate) {
        constexpr std::size_t kLongestFormula = 24;
        const std::string_view kind = info(gate.kind).word;
        const std::string formula = gate.kind == PartKind::Not
                                        ? "not_" + nameOf(gate.inputs[0])
                                        : fmt::format("{}_{}_{}", nameOf(gate.inputs[0]), kind, nameOf(gate.inputs[1]));
        const bool isNested = std::ranges::any_of(gate.inputs, [&](int source) {
            return source != Netlist::kNone && info(netlist_.nodes[source].kind).role == PartRole::Gate;
        });
        return formula.size() > kLongestFormula || isNested ? fmt::format("{}{}", kind, ++counts_[gate.kind]) : formula;
    }

    const Netlist& netlist_;
    std::vector<std::string> names_;
    std::set<std::string> taken_;
    std::map<PartKind, int> counts_;
};

}  // namespace

Genome championForm(const Genome& genome, bool keepsBody) {
    return TellingNames(netlistOf(leanGenome(genome, keepsBody)), keepsBody).genome();
}

}  // namespace robugs
