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
        setOption(playfield.rules, findOption(factor.key), factor.values[value]);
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

std::uint64_t countRuns(const ExperimentPlan& plan) {
    std::uint64_t runs = std::min(plan.seeds, Experiment::kMaxRuns + 1);
    for (const Factor& factor : plan.factors) {
        if (std::ranges::count(plan.factors, factor.key, &Factor::key) > 1)
            throw Error(fmt::format("{} is varied twice", inQuotes(factor.key)));
        runs = std::min(runs * factor.values.size(), Experiment::kMaxRuns + 1);
    }
    if (runs == 0 || runs > Experiment::kMaxRuns)
        throw Error(fmt::format("an experiment must have 1 to {} runs", Experiment::kMaxRuns));
    if (plan.firstSeed > kMaxSeed - (plan.seeds - 1))
        throw Error(fmt::format("the last seed would be past {}", kMaxSeed));
    return runs;
}

}  // namespace

Experiment::Experiment(Playfield playfield, ExperimentPlan plan)
    : playfield_(chronicled(std::move(playfield))),
      plan_(std::move(plan)),
      runs_(countRuns(plan_)),
      columns_(FamilyTree()) {
    if (std::ranges::all_of(plan_.factors, [](const Factor& factor) { return factor.designs.empty(); }))
        columns_.addFounders(chronicleUpToNow(playfield_).tree());
    for (Factor& factor : plan_.factors) {
        for (std::size_t value = 0; value < factor.values.size(); ++value) {
            if (factor.designs.empty()) {
                Rules rules;
                setOption(rules, findOption(factor.key), factor.values[value]);
                factor.values[value] = optionText(findOption(factor.key), rules);
                continue;
            }
            Playfield treated = playfield_;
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
    for (const std::uint64_t value : {digest(playfield_), plan_.firstSeed, plan_.seeds, plan_.ticks, plan_.every})
        hash = hashed(hash, value);
    for (const Factor& factor : plan_.factors) {
        for (const std::string& value : factor.values) hash = hashed(hash, hashed(value));
        for (const DesignPtr& design : factor.designs) hash = hashed(hash, hashWithNames(design->netlist()));
    }
    return hash;
}

std::string Experiment::header() const {
    const std::string rest = "seed," + columns_.header();
    const std::string names = ',' + rest.substr(0, rest.size() - 1) + ',';
    std::string header;
    for (const Factor& factor : plan_.factors) {
        const bool clashes = names.find(',' + factor.key + ',') != std::string::npos;
        header += csvField(clashes ? factor.key + "_setting" : factor.key) + ',';
    }
    return header + rest;
}

void Experiment::run(std::uint64_t number, const std::function<void(const std::string&)>& takeRow,
                     const Poll& poll) const {
    Playfield start = playfield_;
    start.seed = plan_.firstSeed + number % plan_.seeds;
    std::string lead;
    for (std::uint64_t stride = runs_; const Factor& factor : plan_.factors) {
        stride /= factor.values.size();
        const std::size_t value = number / stride % factor.values.size();
        applyFactor(start, factor, value);
        lead += csvField(factor.values[value]) + ',';
    }
    lead += std::to_string(start.seed) + ',';
    World world(start);
    CensusCsv columns = columns_;
    for (std::uint64_t done = 0;; ++done) {
        if (done == 0 || done == plan_.ticks || (plan_.every != 0 && done % plan_.every == 0)) {
            const Chronicle now = world.chronicleUpToNow();
            takeRow(lead + columns.row(now.sample(now.sampleCount() - 1), now.tree()));
        }
        if (done == plan_.ticks) return;
        if (poll) poll();
        world.step();
    }
}

}  // namespace robugs
