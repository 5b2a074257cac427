#include "core/simplifier/spare_parts.h"

#include <map>

#include "core/simplifier/draft.h"
#include "core/simplifier/truth_tables.h"

namespace robugs {
namespace {

constexpr std::size_t kMostEffectorsCompared = 16;

bool isRotator(PartKind kind) {
    return kind == PartKind::RotateLeft || kind == PartKind::RotateRight;
}

/// The kind whose work this one undoes, or else itself.
PartKind undoneBy(PartKind kind) {
    if (kind == PartKind::RotateRight) return PartKind::RotateLeft;
    return kind == PartKind::EraseA ? PartKind::MarkA : kind == PartKind::EraseB ? PartKind::MarkB : kind;
}

/// Effectors whose work adds up: the rotators, the thrusters of one axis, those of one mark, or the others of one kind
/// and facing.
class EffectorGroup {
public:
    EffectorGroup(const Graph& graph, const std::vector<TruthTable>& tables, std::vector<int> members)
        : graph_(graph), tables_(tables), members_(std::move(members)), effect_(effectOf(members_)) {}

    void thin(Draft& draft) {
        while (members_.size() <= kMostEffectorsCompared && dropSome(draft)) continue;
        if (!members_.empty() && isRotator(graph_.nodes[members_.front()].kind)) turnThreeIntoOne(draft);
    }

private:
    /// Two bits for each case: the quarters turned, or whether there is a push either way.
    TruthTable effectOf(const std::vector<int>& effectors) const {
        TruthTable effect;
        for (std::size_t word = 0; word < tables_.front().size(); ++word) {
            std::uint64_t low = 0;
            std::uint64_t high = 0;
            bool turns = false;
            for (const int effector : effectors) {
                const Graph::Node& node = graph_.nodes[effector];
                const std::uint64_t acts = tables_[effector][word];
                turns = isRotator(node.kind);
                if (turns) {
                    high ^= acts & (node.kind == PartKind::RotateRight ? low : ~low);
                    low ^= acts;
                } else {
                    (node.facing >= Facing::Back || undoneBy(node.kind) != node.kind ? high : low) |= acts;
                }
            }
            effect.push_back(turns ? low : low & ~high);
            effect.push_back(turns ? high : high & ~low);
        }
        return effect;
    }

    /// Two that cancel, or else one.
    bool dropSome(Draft& draft) {
        for (std::size_t first = members_.size(); first-- > 0;) {
            for (std::size_t second = 0; second <= first; ++second) {
                const std::array dropped{members_[first], members_[second]};
                std::vector<int> fewer = members_;
                for (const int effector : dropped) std::erase(fewer, effector);
                if (effectOf(fewer) != effect_) continue;
                for (const int effector : dropped) draft.replace(effector);
                members_ = std::move(fewer);
                return true;
            }
        }
        return false;
    }

    void turnThreeIntoOne(Draft& draft) const {
        std::map<std::pair<PartKind, int>, std::vector<int>> together;
        for (const int member : members_) {
            const Graph::Node& node = graph_.nodes[member];
            std::vector<int>& alike = together[{node.kind, node.inputs[0]}];
            alike.push_back(member);
            if (alike.size() < 3) continue;
            for (const int rotator : std::exchange(alike, {})) draft.replace(rotator);
            draft.add(
                {node.kind == PartKind::RotateLeft ? PartKind::RotateRight : PartKind::RotateLeft, {}, node.inputs});
        }
    }

    const Graph& graph_;
    const std::vector<TruthTable>& tables_;
    std::vector<int> members_;
    TruthTable effect_;
};

}  // namespace

Genome withoutSpareParts(const Genome& genome) {
    const Graph graph(genome.nodes);
    const std::vector<TruthTable> tables = reachableTables(graph);
    if (tables.empty()) return genome;
    Draft draft(genome);
    std::map<TruthTable, int> memories{{TruthTable(tables.front().size()), Graph::kNone}};
    std::map<std::pair<PartKind, int>, std::vector<int>> groups;
    for (int i = 0; i < std::ssize(graph.nodes); ++i) {
        const Graph::Node& node = graph.nodes[i];
        const PartRole role = info(node.kind).role;
        if (role == PartRole::Memory)
            if (const auto [same, isNew] = memories.try_emplace(tables[i], i); !isNew) draft.replace(i, same->second);
        if (role != PartRole::Effector) continue;
        const int side = static_cast<int>(node.facing) % (node.kind == PartKind::Thruster ? 2 : 4);
        groups[{undoneBy(node.kind), side}].push_back(i);
    }
    for (auto& [key, members] : groups) EffectorGroup(graph, tables, std::move(members)).thin(draft);
    return std::move(draft).finish();
}

}  // namespace robugs
