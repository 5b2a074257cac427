#pragma once

#include <vector>

#include "ui/chart_data.h"

namespace robugs {

struct OptionChange;
struct OptionLog;

/// Such as "Mutation: 0.1 → 0.5".
QString describeChange(const OptionChange& change);
/// One for each tick at which options were changed.
std::vector<ChartMark> optionMarks(const OptionLog& log);

}  // namespace robugs
