#pragma once

#include "core/world/engine/state.h"

// The tick, a function to each phase of docs/rules.md. World::step calls them in this order.

namespace robugs::engine {

/// Not a rule: sorts the robugs for the caches' sake now and then, and cuts the work into slices.
void arrange(State& state);

void senseAndThink(State& state);
void fireGuns(State& state);
void rotate(State& state);
void thrust(State& state);
void starve(State& state);
void growFood(State& state);
void dropUnusedMutants(State& state);

/// Part of fireGuns: feeds the shooters in Scratch::kills and places their children.
void feedKillers(State& state);
/// Part of thrust: feeds the robugs in Scratch::meals and places their children.
void eatAndGiveBirth(State& state);

/// The hunger of a robug that ate or was born in this tick, until `starve` raises it to 0.
inline constexpr int kJustFed = -1;

}  // namespace robugs::engine
