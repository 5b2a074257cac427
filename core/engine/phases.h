#pragma once

#include <array>
#include <string_view>

#include "core/engine/state.h"

namespace robugs::engine {

// Not rules.
/// Works out the needs and all else that derives from the options, the arena and the designs.
void prepare(State& state);
void beginTick(State& state);
/// Sorts the robugs for the caches' sake now and then, and cuts the work into slices.
void arrange(State& state);
void fillDirectory(State& state);
void coverWithMarks(State& state);
void feedTap(State& state);
void notePlaces(State& state);
void takeCensus(State& state);
void endTick(State& state);
void dropUnusedMutants(State& state);
void chronicleTotals(State& state);
Headcount headcount(const State& state);

// The rules of docs/rules.md, docs/life.md and docs/arena.md.
/// Gives their starting energy to those who have none yet.
void endow(State& state);
void hideInCover(State& state);
void warnOfMissiles(State& state);
void senseAndThink(State& state);
/// Evaluates the designs that are too large for a table, once their robugs have sensed.
void runLargeDesigns(State& state);
void broadcast(State& state);
void layMarks(State& state);
/// Stills the guns of those who are reloading, and spends the ammunition of those who fire.
void readyGuns(State& state);
void fireGuns(State& state);
void rotate(State& state);
void holdBack(State& state);
void thrust(State& state);
void tire(State& state);
void spendEnergy(State& state);
void starve(State& state);
void growFood(State& state);
void heal(State& state);
void payTribute(State& state);
void scoreObjectives(State& state);

struct Phase {
    std::string_view name;
    Needs needs;  ///< it runs if the world has any of these, or always if there are none
    void (*run)(State&);

    bool isDue(const State& state) const { return needs == need::kNothing || state.has(needs); }
};

/// The tick of every kind of world.
inline constexpr std::array kPhases{
    Phase{"begin", need::kNothing, beginTick},
    Phase{"census", need::kChronicle, takeCensus},
    Phase{"arrange", need::kNothing, arrange},
    Phase{"directory", need::kRadar | need::kGuns | need::kWarnings, fillDirectory},
    Phase{"endow", need::kEnergy, endow},
    Phase{"canvas", need::kScent | need::kMarking, coverWithMarks},
    Phase{"cover", need::kCover, hideInCover},
    Phase{"warnings", need::kWarnings, warnOfMissiles},
    Phase{"tap", need::kTap, feedTap},
    Phase{"think", need::kNothing, senseAndThink},
    Phase{"lanes", need::kLanes, runLargeDesigns},
    Phase{"radio", need::kRadio, broadcast},
    Phase{"marks", need::kMarking, layMarks},
    Phase{"reload", need::kCombat, readyGuns},
    Phase{"guns", need::kGuns, fireGuns},
    Phase{"rotate", need::kNothing, rotate},
    Phase{"hold_back", need::kOneStep | need::kStrain, holdBack},
    Phase{"places", need::kStrain | need::kEnergy, notePlaces},
    Phase{"thrust", need::kNothing, thrust},
    Phase{"tire", need::kStrain, tire},
    Phase{"energy", need::kEnergy, spendEnergy},
    Phase{"hunger", need::kHunger, starve},
    Phase{"growth", need::kGrowth, growFood},
    Phase{"heal", need::kCombat, heal},
    Phase{"tribute", need::kTribute, payTribute},
    Phase{"objectives", need::kObjectives, scoreObjectives},
    Phase{"end", need::kNothing, endTick},
    Phase{"sweep", need::kMutants, dropUnusedMutants},
    Phase{"totals", need::kChronicle, chronicleTotals},
};

/// Runs the phases that are due.
void step(State& state);

// Parts of fireGuns.
/// Of the hits in the workspaces, applies the one that counts for each robug.
void applyHits(State& state);
/// Rolls the shots of each hit and adds up their damage. Leaves only those that did some.
void rollHits(State& state, LargeVector<Hit>& hits);
/// Takes out of Scratch::hits those whose victims are only wounded.
void spareTheWounded(State& state);
/// Feeds the shooters in Scratch::kills and places their children.
void feedKillers(State& state);

/// Part of thrust: feeds the parents in Scratch::births, who have entered food, and places their children.
void eatAndGiveBirth(State& state);
/// Part of both and of spendEnergy: places those in Scratch::births for whom there is room and supply. Some may be
/// mutants.
void giveBirth(State& state, Purpose purposeOfRoom);
std::size_t roomForChildren(const State& state);
/// The robugs in Scratch::chosen die of hunger, or for want of energy.
void starveChosen(State& state, DeathCause cause);

/// The hunger of a robug that ate or was born in this tick, until `starve` raises it to 0.
inline constexpr int kJustFed = -1;

}  // namespace robugs::engine
