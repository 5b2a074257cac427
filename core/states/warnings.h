#pragma once

#include <string>
#include <vector>

#include "core/states/language.h"

namespace robugs {

struct DiagramWarning {
    DiagramPlace place;
    std::string text;
};

/// Of arrows that overlap or are never taken, and states that cannot be reached. The machine must compile.
std::vector<DiagramWarning> warningsOf(const Circuit& machine);

}  // namespace robugs
