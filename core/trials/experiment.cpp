#include "core/trials/experiment.h"

#include <fmt/format.h>

#include "core/base/chance.h"
#include "core/base/csv.h"
#include "core/circuit/species.h"
#include "core/world/options.h"
#include "core/world/survey.h"
#include "core/world/world.h"

namespace robugs {
namespace {

void applyFactor(Playfield& playfield, const Factor& factor, std::size_t value) {
    if (factor.designs.empty()) {
        Rules rules = playfield.rules;
        setOption(rules, findOption(factor.key), factor.values[value]);
        changeRules(playfield, rules);
        return;
    }
    const std::optional<DesignIndex> design = findDesign(playfield.designs, factor.key);
    if (!design) throw Error(fmt::format("there is no design {}", inQuotes(factor.key)));
    substituteDesign(playfield, *design, factor.designs.at(value));
}

Playfield chronicled(Playfield playfield) {
    playfield.chronicle.switchOn();
    return playfield;
}

std::uint64_t countTreatments(const std::vector<Factor>& factors) {
    std::uint64_t treatments = 1;
    for (const Factor& factor : factors) {
        if (std::ranges::count(factors, factor.key, &Factor::key) > 1)
            throw Error(fmt::format("{} is varied twice", inQuotes(factor.key)));
        treatments = std::min(treatments * factor.values.size(), Study::kMaxRuns + 1);
    }
    return treatments;
}

std::vector<Factor> factorsOf(const Playfield& playfield, const ExperimentSetup& setup) {
    std::vector<Factor> factors;
    for (const auto& [key, values] : setup.varied) {
        factors.push_back({key, values});
        if (std::ranges::count(allOptions(), key, &OptionInfo::key) > 0) continue;
        for (const std::string& value : values) {
            const std::optional<DesignIndex> design = findDesign(playfield.designs, value);
            if (!design) throw Error(fmt::format("the playfield has no design {}", inQuotes(value)));
            factors.back().designs.push_back(playfield.designs[*design].design);
        }
    }
    return factors;
}

}  // namespace

Experiment::Experiment(const Playfield& playfield, const ExperimentSetup& setup)
    : Experiment(playfield, factorsOf(playfield, setup), {setup.firstSeed, setup.seeds, setup.ticks, setup.every}) {}

Experiment::Experiment(Playfield original, std::vector<Factor> factors, const Replicates& replicates)
    : Study(chronicled(std::move(original)), countTreatments(factors), replicates),
      factors_(std::move(factors)),
      columns_(FamilyTree()) {
    if (std::ranges::all_of(factors_, [](const Factor& factor) { return factor.designs.empty(); }))
        columns_.addFounders(chronicleUpToNow(playfield()).tree());
    for (Factor& factor : factors_) {
        for (std::size_t value = 0; value < factor.values.size(); ++value) {
            if (factor.designs.empty()) {
                Rules rules;
                setOption(rules, findOption(factor.key), factor.values[value]);
                factor.values[value] = optionText(findOption(factor.key), rules);
                continue;
            }
            Playfield treated = playfield();
            applyFactor(treated, factor, value);
            columns_.addFounders(chronicleUpToNow(treated).tree());
        }
        // Twice the same run would pass for a replicate.
        for (const std::string& value : factor.values)
            if (std::ranges::count(factor.values, value) > 1)
                throw Error(fmt::format("{} has the value {} twice", factor.key, inQuotes(value)));
    }
}

std::uint64_t Experiment::fingerprint() const {
    std::uint64_t hash = hashed(header());
    const Replicates& plan = replicates();
    for (const std::uint64_t value : {digest(playfield()), plan.firstSeed, plan.seeds, plan.ticks, plan.every})
        hash = hashed(hash, value);
    for (const Factor& factor : factors_) {
        for (const std::string& value : factor.values) hash = hashed(hash, hashed(value));
        for (const DesignPtr& design : factor.designs) hash = hashed(hash, hashWithNames(design->netlist()));
    }
    return hash;
}

std::string Experiment::header() const {
    const std::string rest = "seed," + columns_.header();
    const std::string names = ',' + rest.substr(0, rest.size() - 1) + ',';
    std::string header;
    for (const Factor& factor : factors_) {
        const bool clashes = names.find(',' + factor.key + ',') != std::string::npos;
        header += csvField(clashes ? factor.key + "_setting" : factor.key) + ',';
    }
    return header + rest;
}

std::vector<std::size_t> Experiment::levelsOf(std::uint64_t treatment) const {
    std::vector<std::size_t> levels;
    for (std::uint64_t stride = treatments(); const Factor& factor : factors_) {
        stride /= factor.values.size();
        levels.push_back(treatment / stride % factor.values.size());
    }
    return levels;
}

std::vector<std::pair<std::string, std::string>> Experiment::settingsOf(std::uint64_t treatment) const {
    std::vector<std::pair<std::string, std::string>> settings;
    for (const std::size_t level : levelsOf(treatment)) {
        const Factor& factor = factors_[settings.size()];
        settings.emplace_back(factor.key, factor.values[level]);
    }
    return settings;
}

void Experiment::treat(Playfield& copy, std::uint64_t run) const {
    for (std::size_t i = 0; const std::size_t level : levelsOf(treatmentOf(run)))
        applyFactor(copy, factors_[i++], level);
}

Study::RowMaker Experiment::rowMaker(std::uint64_t run) const {
    std::string lead;
    for (const auto& [key, value] : settingsOf(treatmentOf(run))) lead += csvField(value) + ',';
    lead += std::to_string(seedOf(run)) + ',';
    return [lead, columns = columns_](const World& world) mutable {
        const Chronicle now = world.chronicleUpToNow();
        return lead + columns.row(now.sample(now.sampleCount() - 1), now.tree());
    };
}

}  // namespace robugs
