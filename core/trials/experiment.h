#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/chronicle/census_csv.h"
#include "core/world/playfield.h"

namespace robugs {

/// Something that an experiment varies: an option, or with `designs`, the design that has this key.
struct Factor {
    std::string key;
    std::vector<std::string> values;
    std::vector<DesignPtr> designs;  ///< one for each value
};

struct ExperimentPlan {
    std::vector<Factor> factors;
    std::uint64_t firstSeed = 0;
    std::uint64_t seeds = 1;
    std::uint64_t ticks = 0;
    std::uint64_t every = 0;  ///< 0 leaves only the first tick and the last
};

/// Every combination of some factors on some seeds, as one long CSV table. Runs are numbered from 0 by the first
/// factor, then the next, and last by seed. It may be used on many threads at once.
class Experiment {
public:
    static constexpr std::uint64_t kMaxRuns = 4'000'000;

    /// Throws Error if a factor is unknown, there twice or out of range, or if there would be too many runs.
    Experiment(Playfield playfield, ExperimentPlan plan);

    std::uint64_t runs() const { return runs_; }
    /// The same only for experiments that give the same table.
    std::uint64_t fingerprint() const;
    /// It and the rows end in a line break.
    std::string header() const;
    void run(std::uint64_t number, const std::function<void(const std::string&)>& takeRow, const Poll& poll = {}) const;

private:
    Playfield playfield_;
    ExperimentPlan plan_;
    std::uint64_t runs_;
    CensusCsv columns_;
};

}  // namespace robugs
