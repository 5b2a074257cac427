#pragma once

#include "core/world/playfield.h"

// A file is written under the oldest version that has all it holds, so that older programs open what they can.

namespace robugs::files {

inline constexpr int kNewestFormat = 2;

int formatVersionOf(const Circuit& circuit);
int formatVersionOf(const Playfield& playfield);

}  // namespace robugs::files
