#pragma once

#include <vector>

#include "app/desktop/library/example.h"

namespace robugs {

/// The built-in examples of a folder such as "robugs", group by group and the simplest first.
std::vector<Example> groupedExamples(const QString& folder);

}  // namespace robugs
