#pragma once

#include "core/engine/state.h"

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

// The phases of docs/arena.md, which take the place of some of those above or follow them.

/// Not a rule: makes room for the robugs' conditions, and looks up each design's chassis.
void prepareArena(State& state);
void senseAndThinkInArena(State& state);
void fight(State& state);
void march(State& state);
void recover(State& state);
void scoreObjectives(State& state);

/// Part of thinking: evaluates the designs that are too large for a table, once their robugs have sensed.
void runLargeDesigns(State& state);
/// Part of fireGuns: feeds the shooters in Scratch::kills and places their children.
void feedKillers(State& state);
/// Part of thrust: feeds the parents in Scratch::births, who have entered food, and places their children.
void eatAndGiveBirth(State& state);
/// Part of both: places those in Scratch::births for whom there is room and supply. Some may be mutants.
void giveBirth(State& state, Purpose purposeOfRoom);

/// The hunger of a robug that ate or was born in this tick, until `starve` raises it to 0.
inline constexpr int kJustFed = -1;

}  // namespace robugs::engine
