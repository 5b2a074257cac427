#pragma once

#include <string>

#include "core/world/playfield.h"

namespace robugs::test {

/// In words, the first way in which two playfields differ; empty if they do not. The order of the lists counts only
/// among one shooter's missiles, and designs are matched by key. Use it as `CHECK(difference(want, got) == "")`.
std::string difference(const Playfield& expected, const Playfield& actual);

}  // namespace robugs::test
