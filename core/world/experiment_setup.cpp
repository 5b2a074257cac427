#include "core/world/experiment_setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/world/options.h"
#include "core/world/playfield.h"

namespace robugs {
namespace {

void checkVaried(const Varied& varied) {
    if (varied.values.empty() || varied.values.size() > ExperimentSetup::kMostValues)
        throw Error(fmt::format("{} must have 1 to {} values", inQuotes(varied.key), ExperimentSetup::kMostValues));
    const auto option = std::ranges::find(allOptions(), varied.key, &OptionInfo::key);
    for (const std::string& value : varied.values) {
        if (value.size() > ExperimentSetup::kMostTextBytes)
            throw Error(fmt::format("a value can have at most {} bytes", ExperimentSetup::kMostTextBytes));
        if (Rules tried; option != allOptions().end()) setOption(tried, *option, value);
    }
}

}  // namespace

void checkExperimentSetup(const ExperimentSetup& setup) {
    if (setup.varied.size() > ExperimentSetup::kMostVaried)
        throw Error(fmt::format("an experiment can vary at most {} things", ExperimentSetup::kMostVaried));
    for (const Varied& varied : setup.varied) {
        if (std::ranges::count(setup.varied, varied.key, &Varied::key) > 1)
            throw Error(fmt::format("{} is varied twice", inQuotes(varied.key)));
        checkVaried(varied);
    }
    if (setup.seeds == 0 || setup.seeds > ExperimentSetup::kMostSeeds)
        throw Error(fmt::format("an experiment must have 1 to {} seeds", ExperimentSetup::kMostSeeds));
    if (std::max({setup.firstSeed, setup.ticks, setup.every}) > kMaxSeed)
        throw Error(fmt::format("an experiment's first seed and ticks must be at most {}", kMaxSeed));
    if (setup.measure.size() > ExperimentSetup::kMostTextBytes)
        throw Error(fmt::format("a measure can have at most {} bytes", ExperimentSetup::kMostTextBytes));
}

}  // namespace robugs
