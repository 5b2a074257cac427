#include "core/chronicle/census.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/chronicle/strains.h"

namespace robugs {
namespace {

std::vector<SpeciesCount> listNotableSpecies(const std::vector<std::uint32_t>& own, const FamilyTree& tree,
                                             std::uint32_t leastListed) {
    std::vector<SpeciesCount> listed;
    std::vector<std::uint32_t> kin(tree.size());
    for (std::size_t place = tree.size(); place-- > 0;) {
        const std::uint32_t all = own[place] + kin[place];
        if (all >= (tree.isChiefFounder(place) ? 1 : leastListed)) {
            listed.push_back({tree.origin(place), own[place], kin[place]});
        } else if (const auto ancestor = tree.ancestorOf(place)) {
            kin[*ancestor] += all;
        }
    }
    return {listed.rbegin(), listed.rend()};
}

Vitals vitalsOf(const Headcount& count, std::span<const KeyedDesign> designs) {
    Vitals vitals{.generations = count.generations, .energy = count.energy, .marks = count.marks};
    for (std::size_t i = 0; i < designs.size(); ++i) {
        if (count.byDesign[i] == 0) continue;
        const TraitSet traits = traitsOf(*designs[i].design);
        for (std::size_t trait = 0; trait < traits.size(); ++trait)
            vitals.byTrait[trait] += traits[trait] ? count.byDesign[i] : 0;
    }
    return vitals;
}

std::uint32_t countInhabited(const std::vector<std::uint32_t>& counts) {
    return static_cast<std::uint32_t>(std::ssize(counts) - std::ranges::count(counts, 0U));
}

}  // namespace

std::uint32_t Census::population() const {
    return std::accumulate(byType.begin(), byType.end(), std::uint32_t{0});
}

Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, const DesignPlaces& places,
                  const FamilyTree& tree, const Census* before) {
    Census census{.tick = count.tick, .nextId = count.nextId, .food = count.food, .byType = count.byType};
    std::vector<std::uint32_t> own(tree.size());
    HashIndex unrecorded;
    for (std::size_t i = 0; i < designs.size(); ++i) {
        if (places[i] != kUnrecorded) {
            own[places[i]] += count.byDesign[i];
        } else if (count.byDesign[i] != 0) {
            unrecorded.add(designs[i].design->species(), 0);
            census.parts += count.byDesign[i] * designs[i].design->partCount();
        }
    }
    for (std::size_t place = 0; place < own.size(); ++place) census.parts += own[place] * tree.partCount(place);
    const std::vector<std::uint32_t> joined = withRepeatsJoined(own, tree);
    census.speciesAlive = static_cast<std::uint32_t>(unrecorded.size()) + countInhabited(joined);
    if (const auto most = std::ranges::max_element(joined); most != joined.end() && *most != 0) {
        census.commonestCount = *most;
        census.commonestName = tree[most - joined.begin()].name;
    }
    const bool listsAll = countInhabited(own) <= Census::kSpeciesListed;
    census.bySpecies =
        listNotableSpecies(own, tree, listsAll ? 1 : (census.population() - 1) / Census::kSpeciesListed + 1);
    census.byStrain = followStrains(own, census.population(), tree, count.rules, before);
    census.vitals = vitalsOf(count, designs);
    return census;
}

std::vector<std::uint32_t> countByOrigin(const Headcount& count, std::span<const KeyedDesign> designs,
                                         const FamilyTree& tree) {
    std::vector<std::uint32_t> own(tree.size());
    for (std::size_t i = 0; i < designs.size(); ++i)
        if (const auto place = tree.placeOf(designs[i])) own[*place] += count.byDesign[i];
    return own;
}

std::vector<std::uint32_t> withRepeatsJoined(std::vector<std::uint32_t> counts, const FamilyTree& tree) {
    std::vector<std::uint32_t> living;
    for (std::uint32_t place = 0; place < counts.size(); ++place)
        if (counts[place] != 0) living.push_back(place);
    std::ranges::stable_sort(living, std::greater(), [&](std::uint32_t place) { return counts[place]; });
    HashIndex chiefs(living.size());
    for (const std::uint32_t place : living)
        if (const std::uint32_t chief = chiefs.add(tree.species(place), place); chief != place)
            counts[chief] += std::exchange(counts[place], 0);
    return counts;
}

}  // namespace robugs
