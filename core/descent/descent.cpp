#include "core/descent/descent.h"

#include <algorithm>

#include "core/chronicle/strains.h"
#include "core/descent/mutation_words.h"

namespace robugs {
namespace {

DescentStep stepAt(const FamilyTree& tree, std::size_t place, const Rules& rules) {
    const SpeciesRecord& record = tree[place];
    DescentStep step{.record = tree.share(place), .change = mutationWords(record), .gained = traitsOf(*record.design)};
    if (step.isFounder()) return step;
    const auto ancestor = tree.ancestorOf(place);
    const std::uint64_t next = ancestor ? tree[*ancestor].mutations + 1 : 0;
    step.forgotten = record.mutations - std::min(next, record.mutations);
    step.isSilent = behaveAlike(*record.parentDesign, *record.design, rules);
    const TraitSet inherited = traitsOf(*record.parentDesign);
    step.lost = inherited & ~step.gained;
    step.gained &= ~inherited;
    return step;
}

}  // namespace

Descent descentOf(const FamilyTree& tree, std::size_t place, const Rules& rules, const Poll& poll) {
    Descent descent;
    TraitSet changesLater;
    for (std::optional<std::size_t> at = place; at; at = tree.ancestorOf(*at)) {
        if (poll) poll();
        DescentStep& step = descent.emplace_back(stepAt(tree, *at, rules));
        step.settled = (step.gained | step.lost) & ~changesLater;
        changesLater |= step.settled;
    }
    std::ranges::reverse(descent);
    return descent;
}

const KeyedDesign* commonestDesign(std::span<const KeyedDesign> designs, const Headcount& headcount) {
    const KeyedDesign* commonest = nullptr;
    std::uint32_t most = 0;
    for (std::size_t i = 0; i < designs.size(); ++i) {
        const std::uint32_t count = headcount.byDesign[i];
        if (count > most || (count == most && commonest != nullptr && designs[i].key < commonest->key))
            commonest = &designs[i];
        most = std::max(most, count);
    }
    return commonest;
}

std::vector<Stretch> foldDescent(const Descent& descent) {
    std::vector<Stretch> stretches;
    for (std::size_t i = 0; i < descent.size(); ++i) {
        const DescentStep& step = descent[i];
        const bool standsOut = i == 0 || i + 1 == descent.size() || step.forgotten > 0 || step.settled.any() ||
                               (step.worth && step.worth->isClear());
        if (standsOut || !stretches.back().isFolded)
            stretches.push_back({i, 1, !standsOut});
        else
            ++stretches.back().count;
    }
    return stretches;
}

}  // namespace robugs
