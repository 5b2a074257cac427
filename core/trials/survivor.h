#pragma once

#include <cstdint>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

/// The robug that lives longest if the playfield is left to run, looking `ticks` ahead at most. Of equals, the eldest.
/// 0 if there is none.
RobugId longestLived(const Playfield& playfield, std::uint64_t ticks, const Progress& progress = {});

}  // namespace robugs
