#pragma once

#include "core/engine/state.h"

namespace robugs::engine {

inline bool keepsChronicle(const State& state) {
    return state.chronicle.isKept(state.rules.mutationThousandths != 0);
}

Headcount headcount(const State& state);

/// These two are for a world that keeps a chronicle. `before` is its totals as the tick began.
void chronicleStartOfTick(State& state);
void chronicleEndOfTick(State& state, const Totals& before);

}  // namespace robugs::engine
