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
            listed.push_back({tree[place].species(), own[place], kin[place]});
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

Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, std::span<const std::uint32_t> places,
                  const FamilyTree& tree) {
    Census census{.tick = count.tick, .nextId = count.nextId, .food = count.food, .byType = count.byType};
    std::vector<std::uint32_t> own(tree.size());
    HashIndex unrecorded;
    for (std::size_t i = 0; i < designs.size(); ++i) {
        const Design& design = *designs[i].design;
        census.parts += count.byDesign[i] * design.partCount();
        if (places[i] != kUnrecorded) {
            own[places[i]] += count.byDesign[i];
        } else if (count.byDesign[i] != 0) {
            unrecorded.add(design.species(), 0);
        }
    }
    census.speciesAlive = static_cast<std::uint32_t>(unrecorded.size());
    for (const std::uint32_t robugs : own) {
        census.speciesAlive += robugs != 0 ? 1 : 0;
        census.commonestCount = std::max(census.commonestCount, robugs);
    }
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
