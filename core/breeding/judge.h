#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/base/progress.h"
#include "core/breeding/settings.h"
#include "core/world/playfield.h"

namespace robugs::breeding {

/// All that the search knows of worlds and goals.
class Judge {
public:
    Judge() = default;
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    virtual ~Judge() = default;

    /// One evaluation: 0 or more, and more is better. Always the same for one design, and safe on many threads at once.
    virtual double score(const DesignPtr& candidate, const Poll& poll) const = 0;
    /// A hash of whatever scores depend on, beyond the settings.
    virtual std::uint64_t fingerprint() const = 0;
};

/// Runs a candidate in place of a design, and counts the goal for its robugs and their descendants.
std::unique_ptr<Judge> makeFamilyJudge(Playfield playfield, DesignIndex design, const BreedSettings& settings);

/// Plays a candidate against each opponent on each seed from both sides. Throws Error as Venue does.
std::unique_ptr<Judge> makeMatchJudge(Playfield playfield, std::vector<DesignPtr> opponents,
                                      const BreedSettings& settings);

}  // namespace robugs::breeding
