#include "core/chronicle/census_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/csv.h"
#include "core/chronicle/measures.h"

namespace robugs {
namespace {

std::string familyHeading(const std::string& name) {
    return ',' + csvField(name + " family");
}

// They follow the families, so that the columns of the first release keep their places.
std::string vitalHeadings() {
    std::string text;
    for (const VitalTotalInfo& cause : kDeathCauses) text += fmt::format(",{}", cause.key);
    for (const MeasureInfo& measure : kMeasures) text += fmt::format(",{}", measure.key);
    text += ",marks";
    for (const TraitInfo& trait : kTraits) text += fmt::format(",{}", trait.key);
    return text;
}

std::string vitalFields(const Census& census, const Census& before) {
    std::string text;
    if (!census.vitals) return text.append(kDeathCauses.size() + kMeasures.size() + 1 + kTraits.size(), ',');
    for (const VitalTotalInfo& cause : kDeathCauses) text += fmt::format(",{}", census.vitals->totals.*cause.total);
    for (const MeasureInfo& measure : kMeasures) {
        const std::optional<double> mean = measured(measure, census, before);
        text += mean ? fmt::format(",{:.2f}", *mean) : ",";
    }
    return text + fmt::format(",{},{}", census.vitals->marks, fmt::join(census.vitals->byTrait, ","));
}

}  // namespace

CensusCsv::CensusCsv(const FamilyTree& tree) {
    addFounders(tree);
}

CensusCsv::CensusCsv(const FamilyTree& tree, const std::vector<std::string>& families) : founders_(families.size()) {
    for (const std::string& name : families) familyHeadings_ += familyHeading(name);
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (!tree.isChiefFounder(place)) continue;
        const auto column = std::ranges::find(families, tree[place].name);
        if (column != families.end()) founders_[column - families.begin()] = tree.species(place);
    }
}

void CensusCsv::addFounders(const FamilyTree& tree) {
    for (std::size_t place = 0; place < tree.size(); ++place) {
        if (!tree.isChiefFounder(place) || std::ranges::count(founders_, tree[place].species()) > 0) continue;
        founders_.push_back(tree[place].species());
        familyHeadings_ += familyHeading(tree[place].name);
    }
}

std::string CensusCsv::header() const {
    return fmt::format("tick,population,food,births,deaths,eaten,species,mean_parts,{},commonest,commonest_count{}{}\n",
                       fmt::join(kTypeWords, ","), familyHeadings_, vitalHeadings());
}

std::string CensusCsv::row(const Census& census, const FamilyTree& tree) {
    std::vector<std::uint32_t> families(founders_.size());
    for (const SpeciesCount& count : census.bySpecies) {
        const std::size_t root = tree.rootOf(tree.find(count.origin).value_or(0));
        const auto column = std::ranges::find(founders_, tree.species(root));
        if (column != founders_.end())
            families[static_cast<std::size_t>(column - founders_.begin())] += count.withKin();
    }
    const double meanParts = static_cast<double>(census.parts) / std::max(census.population(), 1U);
    const std::string vitals = vitalFields(census, before_.value_or(census));
    before_ = census;
    return fmt::format("{},{},{},{},{},{},{},{:.2f},{},{},{}{}{}{}\n", census.tick, census.population(), census.food,
                       census.totals.births, census.totals.deaths, census.totals.eaten, census.speciesAlive, meanParts,
                       fmt::join(census.byType, ","), csvField(census.commonestName), census.commonestCount,
                       families.empty() ? "" : ",", fmt::join(families, ","), vitals);
}

std::string censusCsv(const Chronicle& chronicle) {
    CensusCsv csv(chronicle.tree());
    std::string text = csv.header();
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) text += csv.row(chronicle.sample(i), chronicle.tree());
    return text;
}

}  // namespace robugs
