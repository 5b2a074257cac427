#include "core/chronicle/circuit_diff.h"

#include <algorithm>

#include "core/chronicle/family_tree.h"

namespace robugs {

std::vector<PartChange> circuitDiff(const Circuit& before, const Circuit& after) {
    using Kind = PartChange::Kind;
    std::vector<PartChange> changes;
    for (const auto& [name, part] : before.parts)
        if (!after.parts.contains(name)) changes.push_back({Kind::Removed, name, part, part});
    for (const auto& [name, part] : after.parts) {
        const auto found = before.parts.find(name);
        if (found == before.parts.end()) {
            changes.push_back({Kind::Added, name, part, part});
            continue;
        }
        const Part& old = found->second;
        if (old.kind != part.kind || old.chip != part.chip) {
            changes.push_back({Kind::Changed, name, old, part});
        } else if (info(part.kind).directed && old.facing != part.facing) {
            changes.push_back({Kind::Turned, name, old, part});
        }
        for (std::size_t input = 0; input < std::max(old.inputs.size(), part.inputs.size()); ++input)
            if (old.input(input) != part.input(input)) changes.push_back({Kind::Rewired, name, old, part, input});
    }
    std::ranges::stable_sort(changes, {}, &PartChange::kind);
    return changes;
}

std::vector<PartChange> changesFromParent(const SpeciesRecord& record) {
    if (!record.parentDesign) return {};
    return circuitDiff(record.parentDesign->genome().circuit(), record.design->circuit());
}

}  // namespace robugs
