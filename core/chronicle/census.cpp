#include "core/chronicle/census.h"

#include <algorithm>
#include <numeric>

#include "core/chronicle/family_tree.h"

namespace robugs {
namespace {

std::vector<SpeciesCount> listNotableSpecies(const std::vector<std::uint32_t>& own, const FamilyTree& tree,
                                             std::uint32_t leastListed) {
    std::vector<SpeciesCount> listed;
    std::vector<std::uint32_t> kin(tree.size());
    for (std::size_t place = tree.size(); place-- > 0;) {
        const std::uint32_t all = own[place] + kin[place];
        if (all >= (tree.isChiefFounder(place) ? 1 : leastListed)) {
            listed.push_back({tree.species(place), own[place], kin[place]});
        } else if (const auto ancestor = tree.ancestorOf(place)) {
            kin[*ancestor] += all;
        }
    }
    return {listed.rbegin(), listed.rend()};
}

}  // namespace

std::uint32_t Census::population() const {
    return std::accumulate(byType.begin(), byType.end(), std::uint32_t{0});
}

Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, const DesignPlaces& places,
                  const FamilyTree& tree) {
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
    census.speciesAlive = static_cast<std::uint32_t>(unrecorded.size() + own.size() - std::ranges::count(own, 0U));
    for (const std::uint32_t robugs : own) census.commonestCount = std::max(census.commonestCount, robugs);
    if (census.commonestCount != 0)
        census.commonestName = tree[std::ranges::find(own, census.commonestCount) - own.begin()].name;
    const bool listsAll = census.speciesAlive <= Census::kSpeciesListed;
    census.bySpecies =
        listNotableSpecies(own, tree, listsAll ? 1 : (census.population() - 1) / Census::kSpeciesListed + 1);
    return census;
}

std::vector<std::uint32_t> countBySpecies(const Headcount& count, std::span<const KeyedDesign> designs,
                                          const FamilyTree& tree) {
    std::vector<std::uint32_t> own(tree.size());
    for (std::size_t i = 0; i < designs.size(); ++i)
        if (const auto place = tree.find(designs[i].design->species())) own[*place] += count.byDesign[i];
    return own;
}

}  // namespace robugs
