#pragma once

#include <cstddef>
#include <cstdint>

#include "core/base/progress.h"
#include "core/trials/difference.h"
#include "core/world/playfield.h"

namespace robugs {

/// What a mutation did for its family, which is scored by how many of it are alive in the mean tick of a run.
struct Worth {
    double parentScore = 0;
    Difference change;  ///< judged strictly, since a line has many steps

    double percent() const { return 100 * change.mean / parentScore; }
    double marginPercent() const { return 100 * change.margin.value_or(0) / parentScore; }
    bool isClear() const { return change.verdict >= Difference::Verdict::Worse; }
};

struct StepTrialSettings {
    std::uint64_t ticks = 200;
    int seeds = 16;   ///< at least 2
    int threads = 0;  ///< 0 is one for each core. The result does not depend on it
};

/// The playfield without mutation, in which each robug has the design of the last of its ancestors that arose before a
/// tick. Those whose founder came later are left out, unless that is all of them.
Playfield amongAncestors(const Playfield& playfield, std::uint64_t tick);

/// Tries a mutant against its parent, in the same robugs and on the same seeds, among the ancestors of its own day.
/// Among today's robugs, the first eye or the first gun would be worth nothing. Throws Error if there is no robug.
Worth tryMutation(const Playfield& playfield, const SpeciesRecord& mutant, const StepTrialSettings& settings,
                  const Poll& poll = {});

}  // namespace robugs
