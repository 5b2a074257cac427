#include "core/trials/difference.h"

#include <array>
#include <cmath>
#include <numeric>

namespace robugs {
namespace {

/// Student's t, for 95% on both sides.
double studentsT(std::size_t freedom) {
    constexpr std::array kFirst{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    if (freedom <= kFirst.size()) return kFirst[freedom - 1];
    const auto n = static_cast<double>(freedom);
    return 1.96 + 2.372 / n + 2.823 / (n * n) + 2.556 / (n * n * n);
}

}  // namespace

double meanOf(std::span<const double> scores) {
    return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

Difference Difference::between(std::span<const double> before, std::span<const double> after) {
    Difference difference{.mean = meanOf(after) - meanOf(before)};
    const std::size_t runs = before.size();
    double squares = 0;
    bool isSame = true;
    for (std::size_t run = 0; run < runs; ++run) {
        const double deviation = after[run] - before[run] - difference.mean;
        squares += deviation * deviation;
        isSame = isSame && after[run] == before[run];
    }
    if (runs > 1) difference.margin = studentsT(runs - 1) * std::sqrt(squares / static_cast<double>(runs * (runs - 1)));
    if (isSame) return difference;
    const bool isClear = std::abs(difference.mean) > difference.margin.value_or(0);
    difference.verdict = !isClear ? Verdict::Unclear : difference.mean < 0 ? Verdict::Worse : Verdict::Better;
    return difference;
}

}  // namespace robugs
