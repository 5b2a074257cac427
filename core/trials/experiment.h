#pragma once

#include <string>
#include <vector>

#include "core/chronicle/census_csv.h"
#include "core/trials/study.h"

namespace robugs {

/// Something that an experiment varies: an option, or with `designs`, the design that has this key.
struct Factor {
    std::string key;
    std::vector<std::string> values;
    std::vector<DesignPtr> designs;  ///< one for each value
};

/// Every combination of some factors on some seeds, with the census of each run. A combination is a treatment, and they
/// are numbered by the first factor, then the next.
class Experiment : public Study {
public:
    /// Throws Error if a factor is unknown, there twice or out of range, or if there would be too many runs.
    Experiment(Playfield original, std::vector<Factor> factors, const Replicates& replicates);
    /// The values of a varied design are the keys of the playfield's designs that stand in for it.
    Experiment(const Playfield& playfield, const ExperimentSetup& setup);

    /// The same only for experiments that give the same table.
    std::uint64_t fingerprint() const;
    /// The key of each factor, with its value in a treatment.
    std::vector<std::pair<std::string, std::string>> settingsOf(std::uint64_t treatment) const;

    std::string header() const override;

private:
    /// The place among its values of each factor.
    std::vector<std::size_t> levelsOf(std::uint64_t treatment) const;
    void treat(Playfield& copy, std::uint64_t run) const override;
    RowMaker rowMaker(std::uint64_t run) const override;

    std::vector<Factor> factors_;
    CensusCsv columns_;
};

}  // namespace robugs
