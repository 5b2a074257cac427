#pragma once

#include <cstddef>
#include <optional>

#include "core/base/progress.h"
#include "core/world/aim.h"
#include "core/world/playfield.h"

namespace robugs {

/// A playfield made ready to say what a design is worth in it, and what its variants or ancestors are worth in the same
/// robugs. Nothing mutates, or the children would grow back what is being tested. It may be used on many threads.
class Audition {
public:
    /// The robugs of `place` are tried; if it is not given, those of the commonest design of the same species. Where
    /// there are none, or few among mutants, some of the robugs that are most like it stand in.
    /// Throws Error if the playfield has no robug.
    Audition(Playfield playfield, const DesignPtr& design, std::optional<DesignIndex> place = {});

    /// The count of one run, with `candidate` in the tried robugs. Run 0 has the playfield's seed, run 1 the next.
    double score(const DesignPtr& candidate, const Aim& aim, int run, const Poll& poll = {}) const;

    /// How many robugs are tried, and how many of those are stand-ins.
    std::size_t robugs() const { return robugs_; }
    std::size_t standIns() const { return standIns_; }
    bool hasStoppedMutation() const { return hasStoppedMutation_; }

private:
    Playfield playfield_;
    DesignIndex place_ = 0;
    std::size_t robugs_ = 0;
    std::size_t standIns_ = 0;
    bool hasStoppedMutation_;
};

/// What shows best how a design does in a playfield, for when nobody has chosen.
Aim usualAim(const Playfield& playfield, const Design& design);

}  // namespace robugs
