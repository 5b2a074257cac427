#include "core/chronicle/census_csv.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/csv.h"

namespace robugs {

CensusCsv::CensusCsv(const FamilyTree& tree)
    : header_(fmt::format("tick,population,food,births,deaths,eaten,species,mean_parts,{},commonest,commonest_count",
                          fmt::join(kTypeWords, ","))) {
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (!tree.isChiefFounder(place)) continue;
        founders_.push_back(tree[place].species());
        header_ += ',' + csvField(tree[place].name + " family");
    }
    header_ += '\n';
}

std::string CensusCsv::row(const Census& census, const FamilyTree& tree) const {
    std::vector<std::uint32_t> families(founders_.size());
    for (const SpeciesCount& count : census.bySpecies) {
        std::size_t root = tree.find(count.species).value_or(0);
        while (const auto ancestor = tree.ancestorOf(root)) root = *ancestor;
        const auto column = std::ranges::find(founders_, tree[root].species());
        if (column != founders_.end())
            families[static_cast<std::size_t>(column - founders_.begin())] += count.withKin();
    }
    const double meanParts = static_cast<double>(census.parts) / std::max(census.population(), 1U);
    return fmt::format("{},{},{},{},{},{},{},{:.2f},{},{},{}{}{}\n", census.tick, census.population(), census.food,
                       census.totals.births, census.totals.deaths, census.totals.eaten, census.speciesAlive, meanParts,
                       fmt::join(census.byType, ","), csvField(census.commonestName), census.commonestCount,
                       families.empty() ? "" : ",", fmt::join(families, ","));
}

std::string censusCsv(const Chronicle& chronicle) {
    const CensusCsv csv(chronicle.tree());
    std::string text = csv.header();
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) text += csv.row(chronicle.sample(i), chronicle.tree());
    return text;
}

}  // namespace robugs
