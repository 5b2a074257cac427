#include "core/chronicle/pruning.h"

#include <algorithm>
#include <functional>

#include "core/chronicle/strains.h"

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
            if (const auto place = tree.find(count.origin)) shares[*place] += perRobug * count.withKin();
    }
    return shares;
}

/// Why a species stays, weakest first.
enum class Claim : std::uint8_t { None, SilentAncestor, Ancestor, Strain, Sure };

std::vector<Claim> claimsToStay(const FamilyTree& tree, std::span<const CensusPtr> samples,
                                std::span<const KeyedDesign> designs) {
    std::vector<Claim> claims(tree.size());
    for (const KeyedDesign& keyed : designs)
        if (const auto place = tree.placeOf(keyed)) claims[*place] = Claim::Sure;
    for (std::size_t place = tree.size(); place-- > 0;) {
        if (const auto ancestor = tree.ancestorOf(place); ancestor && claims[place] != Claim::None)
            claims[*ancestor] = std::max(claims[*ancestor], Claim::Ancestor);
        if (tree.isChiefFounder(place)) claims[place] = Claim::Sure;
    }
    for (const CensusPtr& sample : samples)
        for (const StrainCount& strain : sample->byStrain)
            if (const auto place = tree.find(strain.origin)) claims[*place] = std::max(claims[*place], Claim::Strain);
    return claims;
}

/// The elders that must go, if they have passed their bounds.
std::vector<std::size_t> surplusElders(const FamilyTree& tree, std::vector<Claim> claims, const Rules& rules) {
    std::vector<std::size_t> elders;
    std::size_t parts = 0;
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (claims[place] == Claim::None || claims[place] == Claim::Sure) continue;
        elders.push_back(place);
        parts += tree.partCount(place);
    }
    if (elders.size() <= Chronicle::kMostElders && parts <= Chronicle::kMostElderParts) return {};

    for (const std::size_t place : elders)
        if (const auto ancestor = tree.ancestorOf(place);
            ancestor && claims[place] == Claim::Ancestor &&
            behaveAlike(*tree[*ancestor].design, *tree[place].design, rules))
            claims[place] = Claim::SilentAncestor;
    std::ranges::stable_sort(elders, {}, [&](std::size_t place) { return claims[place]; });
    std::size_t going = 0;
    while (elders.size() - going > Chronicle::kMostElders / 4 * 3 || parts > Chronicle::kMostElderParts / 4 * 3)
        parts -= tree.partCount(elders[going++]);
    elders.resize(going);
    return elders;
}

}  // namespace

std::optional<std::vector<bool>> speciesWorthKeeping(const FamilyTree& tree, std::span<const CensusPtr> samples,
                                                     std::span<const KeyedDesign> designs, const Rules& rules) {
    const std::vector<Claim> claims = claimsToStay(tree, samples, designs);
    std::vector<bool> kept(tree.size());
    std::vector<std::pair<std::uint64_t, std::size_t>> extinct;  // importance and place
    std::size_t parts = 0;
    for (std::size_t place = 0; place < tree.size(); ++place) {
        kept[place] = claims[place] != Claim::None;
        if (kept[place]) continue;
        extinct.emplace_back(0, place);
        parts += tree.partCount(place);
    }
    const std::vector<std::size_t> surplus = surplusElders(tree, claims, rules);
    if (surplus.empty() && extinct.size() <= 2 * Chronicle::kExtinctKept && parts <= 2 * kExtinctPartsKept)
        return std::nullopt;
    for (const std::size_t place : surplus) kept[place] = false;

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
    const auto isDropped = [&](const auto& count) { return !kept[tree.find(count.origin).value_or(0)]; };
    std::vector<SpeciesCount> sums(tree.size());
    std::vector<std::size_t> listed;
    for (CensusPtr& sample : samples) {
        if (std::ranges::none_of(sample->bySpecies, isDropped) && std::ranges::none_of(sample->byStrain, isDropped))
            continue;
        listed.clear();
        for (const SpeciesCount& count : sample->bySpecies) {
            const std::size_t place = tree.find(count.origin).value_or(0);
            const std::optional<std::size_t> heir = heirs[place];
            if (!heir) continue;
            listed.push_back(*heir);
            SpeciesCount& sum = sums[*heir];
            sum.origin = tree.origin(*heir);
            sum.own += kept[place] ? count.own : 0;
            sum.kin += kept[place] ? count.kin : count.withKin();
        }
        std::ranges::sort(listed);
        listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
        Census folded = *sample;
        std::erase_if(folded.byStrain, isDropped);
        folded.bySpecies.clear();
        for (const std::size_t place : listed) folded.bySpecies.push_back(std::exchange(sums[place], {}));
        sample = std::make_shared<const Census>(std::move(folded));
    }
}

}  // namespace robugs
