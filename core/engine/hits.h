#pragma once

#include "core/engine/state.h"

namespace robugs::engine {

/// Of the hits in the workspaces, applies the one that counts for each robug.
void applyHits(State& state);

}  // namespace robugs::engine
