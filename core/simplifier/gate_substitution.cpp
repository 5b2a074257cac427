#include "core/simplifier/gate_substitution.h"

#include <algorithm>
#include <array>
#include <utility>

namespace robugs {
namespace {

class Substitution {
public:
    Substitution(const Genome& genome, const PartKinds& kinds)
        : kinds_(kinds), genome_(genome), nodes_(genome.nodes), names_(genome.names.all()) {
        for (const Truth given : {kFalse, kFirst, kSecond}) recipes_[given].gates = 0;
        if (has(PartKind::On)) recipes_[kTrue] = {1, PartKind::On};
        while (improveRecipes()) {
        }
    }

    std::optional<Genome> genome() && {
        for (std::size_t node = 0; node < genome_.nodes.size(); ++node)
            if (!has(nodes_[node].kind) && !rebuild(node)) return std::nullopt;
        return genomeOf(nodes_, names_);
    }

private:
    /// A function of two inputs, as PartInfo::truth has it.
    using Truth = std::uint8_t;
    static constexpr Truth kFalse = 0, kFirst = 0b1010, kSecond = 0b1100, kTrue = 0b1111;
    static constexpr int kImpossible = 1000;

    struct Recipe {
        int gates = kImpossible;
        PartKind last = PartKind::On;
        std::array<Truth, 2> inputs{kFalse, kFalse};
    };

    bool has(PartKind kind) const { return kinds_[static_cast<std::size_t>(kind)]; }

    bool improveRecipes() {
        bool isBetter = false;
        for (const PartInfo& gate : allParts()) {
            if (gate.role != PartRole::Gate || !has(gate.kind)) continue;
            for (Truth a = 0; a <= kTrue; ++a) {
                for (Truth b = 0; b <= (gate.inputs == 2 ? kTrue : kFalse); ++b) {
                    Truth made = 0;
                    for (int row = 0; row < 4; ++row)
                        if (gate.gateOutput((a >> row & 1) != 0, (b >> row & 1) != 0))
                            made |= static_cast<Truth>(1 << row);
                    const int gates = 1 + recipes_[a].gates + (a != b ? recipes_[b].gates : 0);
                    if (gates >= recipes_[made].gates) continue;
                    recipes_[made] = {gates, gate.kind, {a, b}};
                    isBetter = true;
                }
            }
        }
        return isBetter;
    }

    bool rebuild(std::size_t node) {
        const Graph::Node old = nodes_[node];
        const PartInfo& part = info(old.kind);
        if (part.role == PartRole::Memory) {
            // Each kind is the other, fed with what it should hold XOR what it holds.
            const PartKind other = old.kind == PartKind::Delay ? PartKind::Toggle : PartKind::Delay;
            const Truth differs = info(PartKind::Xor).truth;
            if (!has(other) || recipes_[differs].gates == kImpossible) return false;
            const int feed = add(differs, {old.inputs[0], static_cast<int>(node)});
            nodes_[node] = {.kind = other, .inputs = {feed, Graph::kNone}};
            return true;
        }
        if (part.role != PartRole::Gate && old.kind != PartKind::On) return false;
        const Truth truth = old.kind == PartKind::On ? kTrue : part.truth;
        if (recipes_[truth].gates == kImpossible) return false;
        const Graph::Node made = lastGateOf(truth, old.inputs);
        nodes_[node] = made;
        return true;
    }

    Graph::Node lastGateOf(Truth truth, std::array<int, 2> sources) {
        const Recipe recipe = recipes_[truth];
        const int first = add(recipe.inputs[0], sources);
        return {.kind = recipe.last,
                .inputs = {first, recipe.inputs[1] == recipe.inputs[0] ? first : add(recipe.inputs[1], sources)}};
    }

    int add(Truth truth, std::array<int, 2> sources) {
        if (truth == kFalse) return Graph::kNone;
        if (truth == kFirst || truth == kSecond) return sources[truth == kFirst ? 0 : 1];
        const Graph::Node gate = lastGateOf(truth, sources);
        nodes_.push_back(gate);
        std::string name;
        do {
            name = "h" + std::to_string(++lastNumber_);
        } while (genome_.names.contains(name));
        names_.push_back(std::move(name));
        return static_cast<int>(nodes_.size()) - 1;
    }

    const PartKinds& kinds_;
    const Genome& genome_;
    std::vector<Graph::Node> nodes_;
    std::vector<std::string> names_;
    std::array<Recipe, kTrue + 1> recipes_;
    int lastNumber_ = 0;
};

}  // namespace

std::optional<Genome> madeOfOnly(const Genome& genome, const PartKinds& kinds) {
    const auto isAmong = [&](const Graph::Node& node) { return kinds[static_cast<std::size_t>(node.kind)]; };
    if (std::ranges::all_of(genome.nodes, isAmong)) return genome;
    return Substitution(genome, kinds).genome();
}

}  // namespace robugs
