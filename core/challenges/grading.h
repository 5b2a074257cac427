#pragma once

#include "core/trials/trial.h"
#include "core/world/challenge.h"

namespace robugs {

struct CaseMark {
    bool hasPassed = true;
    std::uint64_t score = 0;  ///< the lowest of its seeds
    std::uint64_t ticks = 0;  ///< of all its seeds. A run that fails takes all that it is allowed
    int tellingRun = 0;       ///< the first of its seeds that fails, if any does, from 0
};

struct Grade {
    std::string refusal;  ///< why the circuit was not run at all
    bool hasPassed = false;
    Scores scores{};
    std::vector<CaseMark> cases;
};

/// Marks circuits on the challenge of a playfield. It may be used on many threads at once.
class Grader {
public:
    /// Throws Error if it has no challenge, or a case could not be run or has nothing to aim at.
    explicit Grader(const Playfield& playfield);

    const Challenge& challenge() const { return *challenge_; }
    /// Of one case and one of its seeds, both from 0. A null design leaves the one that players start from.
    Trial trialOf(std::size_t number, int run, DesignPtr design) const;
    Grade grade(const DesignPtr& design, const Poll& poll = {}) const;

private:
    std::string refusalOf(const Design& design) const;

    std::shared_ptr<const Challenge> challenge_;
    std::vector<Trial> cases_;
};

}  // namespace robugs
