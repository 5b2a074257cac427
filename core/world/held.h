#pragma once

#include "core/engine/state.h"
#include "core/world/world.h"

namespace robugs {

/// The engine's state, and what a playfield carries along that the engine need not know.
struct World::Held : engine::State {
    using State::State;

    std::optional<ExperimentSetup> experiment;
    OptionLog optionLog;
    bool wantsFreshSeed = false;
};

}  // namespace robugs
