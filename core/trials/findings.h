#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/trials/study.h"

namespace robugs {

/// Of a line that ends in a line break.
std::vector<std::string> fieldsOfCsvLine(std::string_view line);

/// The mean of some runs, and how far luck may have moved it.
struct Estimate {
    /// NaNs are passed over.
    static Estimate of(std::span<const double> values);

    std::size_t runs = 0;  ///< that had a value
    double mean = 0;
    /// Half the width of its 95% t interval. Neither one run nor runs that are all alike can tell.
    std::optional<double> margin;
};

/// The rows of one whole run.
struct FinishedRun {
    static FinishedRun of(const Study& study, std::uint64_t number, const Poll& poll = {});

    std::uint64_t number = 0;
    std::string text;
    std::vector<float> fields;  ///< row by row; NaN for what is no number
};

/// The runs of a study that are done so far.
class Findings {
public:
    explicit Findings(std::shared_ptr<const Study> study);

    const std::shared_ptr<const Study>& study() const { return study_; }
    const std::vector<std::string>& columns() const { return columns_; }
    std::optional<std::size_t> findColumn(std::string_view name) const;

    void add(std::shared_ptr<const FinishedRun> run);
    bool has(std::uint64_t run) const { return runs_.contains(run); }
    std::uint64_t finished() const { return runs_.size(); }
    /// Seed by seed, so that the treatments fill evenly.
    std::vector<std::uint64_t> runsToDo() const;

    /// A column of a finished run, row by row; as a share, in percent of the population. NaN where that is a mean
    /// or a share of nobody.
    std::vector<double> values(std::uint64_t run, std::size_t column, bool asShare) const;
    bool diedOut(std::uint64_t run) const;
    /// The header and the finished runs, in order.
    std::string csv() const;

private:
    std::shared_ptr<const Study> study_;
    std::vector<std::string> columns_;
    std::size_t population_;
    std::map<std::uint64_t, std::shared_ptr<const FinishedRun>> runs_;
};

}  // namespace robugs
