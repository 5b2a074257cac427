#include "core/trials/findings.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/words.h"
#include "core/trials/difference.h"

namespace robugs {

std::vector<std::string> fieldsOfCsvLine(std::string_view line) {
    std::vector<std::string> fields(1);
    bool isQuoted = false;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (line[i] == '"' && (!isQuoted || line[i + 1] != '"'))
            isQuoted = !isQuoted;
        else if (line[i] == ',' && !isQuoted)
            fields.emplace_back();
        else
            fields.back() += line[i] == '"' ? line[++i] : line[i];
    }
    return fields;
}

Estimate Estimate::of(std::span<const double> values) {
    std::vector<double> known;
    std::ranges::copy_if(values, std::back_inserter(known), [](double value) { return !std::isnan(value); });
    if (known.empty()) return {};
    if (std::ranges::count(known, known.front()) == std::ssize(known)) return {known.size(), known.front()};
    const Difference fromZero = Difference::between(std::vector<double>(known.size()), known);
    return {known.size(), fromZero.mean, fromZero.margin};
}

FinishedRun FinishedRun::of(const Study& study, std::uint64_t number, const Poll& poll) {
    FinishedRun run{number};
    const auto take = [&run](const std::string& row) {
        run.text += row;
        for (const std::string& field : fieldsOfCsvLine(row))
            run.fields.push_back(
                static_cast<float>(parseDecimal(field).value_or(std::numeric_limits<double>::quiet_NaN())));
    };
    study.run(number, take, poll);
    return run;
}

Findings::Findings(std::shared_ptr<const Study> study)
    : study_(std::move(study)),
      columns_(fieldsOfCsvLine(study_->header())),
      population_(findColumn("population").value()) {}

std::optional<std::size_t> Findings::findColumn(std::string_view name) const {
    const auto found = std::ranges::find(columns_, name);
    return found != columns_.end() ? std::optional<std::size_t>(found - columns_.begin()) : std::nullopt;
}

void Findings::add(std::shared_ptr<const FinishedRun> run) {
    const std::uint64_t number = run->number;
    runs_.emplace(number, std::move(run));
}

std::vector<std::uint64_t> Findings::runsToDo() const {
    std::vector<std::uint64_t> left;
    const std::uint64_t seeds = study_->replicates().seeds;
    for (std::uint64_t seed = 0; seed < seeds; ++seed)
        for (std::uint64_t run = seed; run < study_->runs(); run += seeds)
            if (!has(run)) left.push_back(run);
    return left;
}

std::vector<double> Findings::values(std::uint64_t run, std::size_t column, bool asShare) const {
    // The census writes 0 for the mean parts of nobody.
    const bool needsRobugs = asShare || columns_[column] == "mean_parts";
    const std::vector<float>& fields = runs_.at(run)->fields;
    std::vector<double> values;
    for (std::size_t row = 0; row < fields.size(); row += columns_.size()) {
        const double population = fields[row + population_];
        const double value = fields[row + column];
        values.push_back(needsRobugs && population == 0 ? std::numeric_limits<double>::quiet_NaN()
                         : asShare                      ? 100 * value / population
                                                        : value);
    }
    return values;
}

bool Findings::diedOut(std::uint64_t run) const {
    const std::vector<float>& fields = runs_.at(run)->fields;
    return fields[fields.size() - columns_.size() + population_] == 0;
}

std::string Findings::csv() const {
    std::string text = study_->header();
    for (const auto& [number, run] : runs_) text += run->text;
    return text;
}

}  // namespace robugs
