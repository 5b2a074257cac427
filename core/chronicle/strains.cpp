#include "core/chronicle/strains.h"
#include "core/rules/energy.h"

#include <algorithm>
#include <functional>

namespace robugs {
namespace {

/// A mutant strain is followed from when one robug in so many belongs to it.
constexpr std::uint64_t kRobugsPerNotableStrain = 20;

// By the place of each strain's first species.
std::vector<std::uint32_t> countByStrain(std::span<const std::uint32_t> own, const FamilyTree& tree,
                                         const Rules& rules) {
    std::vector<std::uint32_t> counts(own.begin(), own.end());
    for (std::size_t place = counts.size(); place-- > 0;) {
        if (counts[place] == 0) continue;
        const auto ancestor = tree.ancestorOf(place);
        if (ancestor && behaveAlike(*tree[*ancestor].design, *tree[place].design, rules))
            counts[*ancestor] += std::exchange(counts[place], 0);
    }
    return counts;
}

}  // namespace

bool behaveAlike(const Design& a, const Design& b, const Rules& rules) {
    const bool gunsCount = !rules.armedGraze || (hasEnergy(rules) && rules.armedShareThousandths != 1000);
    return behaviourOf(a).signature == behaviourOf(b).signature &&
           (!gunsCount || hasTrait(a, Trait::Armed) == hasTrait(b, Trait::Armed));
}

std::vector<StrainCount> followStrains(std::span<const std::uint32_t> own, std::uint32_t population,
                                       const FamilyTree& tree, const Rules& rules, const Census* before) {
    std::vector<std::uint32_t> counts = countByStrain(own, tree, rules);
    std::vector<StrainCount> living;
    std::vector<StrainCount> ended;
    for (const StrainCount& strain : before != nullptr ? std::span(before->byStrain) : std::span<const StrainCount>()) {
        const auto place = strain.count != 0 ? tree.find(strain.origin) : std::nullopt;
        if (place) (counts[*place] != 0 ? living : ended).push_back({strain.origin, std::exchange(counts[*place], 0)});
    }

    std::vector<StrainCount> newcomers;
    for (std::size_t place = 0; place < counts.size(); ++place)
        if (counts[place] != 0 && (!tree.ancestorOf(place) || counts[place] * kRobugsPerNotableStrain >= population))
            newcomers.push_back({tree.origin(place), counts[place]});
    std::ranges::stable_sort(newcomers, std::greater(), &StrainCount::count);
    for (const StrainCount& newcomer : newcomers) {
        if (living.size() >= Census::kStrainsFollowed) {
            // By a clear margin, or two of a size would take turns.
            const auto least = std::ranges::min_element(living, {}, &StrainCount::count);
            if (newcomer.count <= 2 * least->count) break;
            living.erase(least);
        }
        living.push_back(newcomer);
    }
    living.insert(living.end(), ended.begin(), ended.end());
    return living;
}

void inferStrains(std::span<Census> censuses, const FamilyTree& tree, const Rules& rules) {
    const Census* before = nullptr;
    for (Census& census : censuses) {
        std::vector<std::uint32_t> own(tree.size());
        for (const SpeciesCount& count : census.bySpecies) own[tree.find(count.origin).value_or(0)] = count.own;
        census.byStrain = followStrains(own, census.population(), tree, rules, std::exchange(before, &census));
    }
}

}  // namespace robugs
