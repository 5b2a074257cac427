#include "core/chronicle/pruning.h"

#include <algorithm>
#include <functional>

namespace robugs {
namespace {

constexpr std::size_t kExtinctPartsKept = 200'000;

// Each place's share of the population, summed over the censuses. In whole numbers, to be the same on every machine.
std::vector<std::uint64_t> summedShares(const FamilyTree& tree, std::span<const CensusPtr> samples) {
    constexpr std::uint64_t kWhole = std::uint64_t{1} << 32;
    std::vector<std::uint64_t> shares(tree.size());
    for (const CensusPtr& sample : samples) {
        const std::uint64_t perRobug = kWhole / std::max(sample->population(), 1U);
        for (const SpeciesCount& count : sample->bySpecies)
            if (const auto place = tree.find(count.species)) shares[*place] += perRobug * count.withKin();
    }
    return shares;
}

}  // namespace

std::optional<std::vector<bool>> speciesWorthKeeping(const FamilyTree& tree, std::span<const CensusPtr> samples,
                                                     std::span<const KeyedDesign> designs) {
    std::vector<bool> kept(tree.size());
    for (const KeyedDesign& keyed : designs)
        if (const auto place = tree.find(keyed.design->species())) kept[*place] = true;

    std::vector<std::pair<std::uint64_t, std::size_t>> extinct;  // importance and place
    std::size_t parts = 0;
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (tree.isChiefFounder(place)) kept[place] = true;
        if (kept[place]) continue;
        extinct.emplace_back(0, place);
        parts += tree.partCount(place);
    }
    if (extinct.size() <= 2 * Chronicle::kExtinctKept && parts <= 2 * kExtinctPartsKept) return std::nullopt;

    const auto shares = summedShares(tree, samples);
    for (auto& [importance, place] : extinct) importance = shares[place];
    std::ranges::sort(extinct, std::greater());
    extinct.resize(std::min(extinct.size(), Chronicle::kExtinctKept));
    parts = 0;
    for (const auto& [importance, place] : extinct) {
        parts += tree.partCount(place);
        kept[place] = parts <= kExtinctPartsKept;
    }
    return kept;
}

void foldIntoAncestors(std::vector<CensusPtr>& samples, const FamilyTree& tree, const std::vector<bool>& kept) {
    std::vector<std::optional<std::size_t>> heirs(tree.size());
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (kept[place]) {
            heirs[place] = place;
        } else if (const auto ancestor = tree.ancestorOf(place)) {
            heirs[place] = heirs[*ancestor];
        }
    }
    const auto isDropped = [&](const SpeciesCount& count) { return !kept[tree.find(count.species).value_or(0)]; };
    std::vector<SpeciesCount> sums(tree.size());
    std::vector<std::size_t> listed;
    for (CensusPtr& sample : samples) {
        if (std::ranges::none_of(sample->bySpecies, isDropped)) continue;
        listed.clear();
        for (const SpeciesCount& count : sample->bySpecies) {
            const std::size_t place = tree.find(count.species).value_or(0);
            const std::optional<std::size_t> heir = heirs[place];
            if (!heir) continue;
            listed.push_back(*heir);
            SpeciesCount& sum = sums[*heir];
            sum.species = tree.species(*heir);
            sum.own += kept[place] ? count.own : 0;
            sum.kin += kept[place] ? count.kin : count.withKin();
        }
        std::ranges::sort(listed);
        listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
        Census folded = *sample;
        folded.bySpecies.clear();
        for (const std::size_t place : listed) folded.bySpecies.push_back(std::exchange(sums[place], {}));
        sample = std::make_shared<const Census>(std::move(folded));
    }
}

}  // namespace robugs
