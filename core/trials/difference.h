#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace robugs {

double meanOf(std::span<const double> scores);

/// What a change did to the scores of some runs, and how much of that may be luck.
struct Difference {
    enum class Verdict : std::uint8_t { Same, Unclear, Worse, Better };
    /// 95%; or 99.9%, for one of so many differences that luck would pass the first now and then.
    enum class Confidence : std::uint8_t { Usual, Strict };

    /// The scores of the same seeds, at least one.
    static Difference between(std::span<const double> before, std::span<const double> after,
                              Confidence confidence = Confidence::Usual);

    double mean = 0;
    /// Half the width of the mean's confidence interval. One run cannot tell.
    std::optional<double> margin;
    Verdict verdict = Verdict::Same;  ///< Same only if every run is. With one run, never Unclear
};

}  // namespace robugs
