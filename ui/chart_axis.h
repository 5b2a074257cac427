#pragma once

#include <QString>
#include <vector>

namespace robugs {

/// Round numbers from `low` to `high`, 1, 2 or 5 times a power of ten apart, with at most about `mostSteps` between
/// them, and never closer than `leastStep`.
std::vector<double> niceTicks(double low, double high, int mostSteps, double leastStep);
/// The distance between those.
double niceStep(double span, int mostSteps, double leastStep);

/// For an axis: 250, 1.5k, 2M.
QString shortNumber(double number);
/// For a readout: 12,345 or 0.037.
QString fullNumber(double number);

}  // namespace robugs
