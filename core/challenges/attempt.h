#pragma once

#include "core/trials/trial.h"

namespace robugs {

/// How one run of a challenge's case went, for showing it.
struct Attempt {
    bool hasPassed = false;
    /// The ticks after which it passed or went wrong. On the bench, the first wrong row, from 0.
    std::uint64_t ticks = 0;
    std::string account;
    /// For the first few tried robugs, the cell of each tick from the first until it died.
    std::vector<std::vector<Point>> paths;
    /// The food, locations, cells or rivals that stood between it and the goal at the end.
    std::vector<Point> missed;
    std::vector<std::string> rows;  ///< that it gave on the bench
};

/// `trial` comes from a Grader.
Attempt attemptOf(Trial trial, const Poll& poll = {});

/// "Eat 3 food within 20 ticks."
std::string aimInWords(const Aim& aim);

}  // namespace robugs
