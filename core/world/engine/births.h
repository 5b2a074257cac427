#pragma once

#include "core/world/engine/state.h"

namespace robugs::engine {

/// How many more may be born now.
std::size_t roomForChildren(const State& state);

/// Puts a child of a robug in a cell that holds no wall or robug, under the next id. It may be a mutant.
void giveBirth(State& state, std::uint32_t parent, Place place);

}  // namespace robugs::engine
