#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/trials/difference.h"
#include "core/world/aim.h"
#include "core/world/playfield.h"

namespace robugs {

inline constexpr std::size_t kMostKnockoutRuns = 10'000'000;

struct KnockoutSettings {
    std::optional<DesignIndex> place;  ///< as for an Audition
    Goal goal = Goal::Eaten;           ///< one of the breeder's. For Goal::Wins it plays the whole design
    std::uint64_t ticks = 1;
    int seeds = 1;
};

struct Knockout {
    std::string name;  ///< "chip/part" inside a chip
    double score = 0;
    Difference change;  ///< from the whole design
};

struct Knockouts {
    double score = 0;             ///< of the whole design
    std::vector<Knockout> parts;  ///< each part and each chip, in byte order of their names
    // Those of the Audition. In a game no robugs are counted, since a whole side plays.
    std::size_t robugs = 0;
    std::size_t standIns = 0;
    bool hasStoppedMutation = false;
};

/// The design with one part's output false, or one effector idle, or both for all of one chip. Its parts, species,
/// coins, memory bits and order of evaluation stay as they are.
DesignPtr knockedOut(const DesignPtr& design, std::string_view part);

/// Scores a design without each of its parts in turn. The result does not depend on `threads`, of which 0 is one for
/// each core. Throws Error if the playfield cannot try it, or it would take more than kMostKnockoutRuns.
Knockouts knockOutEach(Playfield playfield, const DesignPtr& design, const KnockoutSettings& settings, int threads = 0,
                       const Progress& progress = {});

}  // namespace robugs
