#include "core/trials/difference.h"

#include <array>
#include <cmath>
#include <numeric>

namespace robugs {
namespace {

/// Student's t on both sides: a table for few degrees of freedom, and then a series in their inverse.
double studentsT(std::size_t freedom, Difference::Confidence confidence) {
    constexpr std::array kUsual{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    constexpr std::array kStrict{636.619, 31.599, 12.924, 8.610, 6.869, 5.959, 5.408, 5.041};
    const bool isStrict = confidence == Difference::Confidence::Strict;
    if (freedom <= kUsual.size()) return (isStrict ? kStrict : kUsual)[freedom - 1];
    const auto n = static_cast<double>(freedom);
    if (isStrict) return 3.2905 + (9.730 + (26.13 + (53.2 + 79.4 / n) / n) / n) / n;
    return 1.96 + 2.372 / n + 2.823 / (n * n) + 2.556 / (n * n * n);
}

}  // namespace

double meanOf(std::span<const double> scores) {
    return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

Difference Difference::between(std::span<const double> before, std::span<const double> after, Confidence confidence) {
    Difference difference{.mean = meanOf(after) - meanOf(before)};
    const std::size_t runs = before.size();
    double squares = 0;
    bool isSame = true;
    for (std::size_t run = 0; run < runs; ++run) {
        const double deviation = after[run] - before[run] - difference.mean;
        squares += deviation * deviation;
        isSame = isSame && after[run] == before[run];
    }
    if (runs > 1)
        difference.margin =
            studentsT(runs - 1, confidence) * std::sqrt(squares / static_cast<double>(runs * (runs - 1)));
    if (isSame) return difference;
    const bool isClear = std::abs(difference.mean) > difference.margin.value_or(0);
    difference.verdict = !isClear ? Verdict::Unclear : difference.mean < 0 ? Verdict::Worse : Verdict::Better;
    return difference;
}

}  // namespace robugs
