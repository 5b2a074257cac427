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
        if (all == 0) continue;
        if (all >= leastListed || tree.isChiefFounder(place)) {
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

Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, const FamilyTree& tree) {
    Census census{.tick = count.tick, .nextId = count.nextId, .food = count.food, .byType = count.byType};
    std::vector<std::uint32_t> own(tree.size());
    std::vector<Species> unrecorded;
    for (std::size_t i = 0; i < designs.size(); ++i) {
        if (count.byDesign[i] == 0) continue;
        const Design& design = *designs[i].design;
        census.parts += count.byDesign[i] * design.netlist().nodes.size();
        if (const auto place = tree.find(design.species())) {
            census.speciesAlive += own[*place] == 0 ? 1 : 0;
            own[*place] += count.byDesign[i];
        } else {
            unrecorded.push_back(design.species());
        }
    }
    std::ranges::sort(unrecorded);
    census.speciesAlive +=
        static_cast<std::uint32_t>(std::unique(unrecorded.begin(), unrecorded.end()) - unrecorded.begin());

    if (const auto most = std::ranges::max_element(own); most != own.end() && *most != 0) {
        census.commonestCount = *most;
        census.commonestName = tree[static_cast<std::size_t>(most - own.begin())].name;
    }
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
