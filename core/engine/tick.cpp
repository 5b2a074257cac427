#include <algorithm>

#include "core/arena/standing.h"
#include "core/engine/phases.h"
#include "core/engine/tap.h"
#include "core/rules/energy.h"

namespace robugs::engine {
namespace {

Needs needsOfRules(const Rules& rules) {
    return need::when(rules.reloadTime != 0, need::kCombat) |
           need::when(
               rules.killsFeed || rules.killsPerChild != 0 || (hasEnergy(rules) && rules.killShareThousandths != 0),
               need::kPredators) |
           need::when(hasEnergy(rules), need::kEnergy) | need::when(rules.markLife != 0, need::kMarking) |
           need::when(rules.oneStep, need::kOneStep) | need::when(rules.starveAfter != 0, need::kHunger) |
           need::when(rules.foodGrowthThousandths != 0, need::kGrowth) |
           need::when(rules.hillInterval != 0 || hasEnding(rules), need::kObjectives) |
           need::when(rules.mutationThousandths != 0, need::kMutants);
}

// A chassis counts even if no robug has it, since a missile may.
Needs needsOfArena(const Arena& arena) {
    return need::when(!arena.chassis.empty(), need::kCombat) |
           need::when(arena.ground.hasTerrain(), need::kCover | need::kCombat | need::kStrain) |
           need::when(arena.ground.hasTribute(), need::kTribute) |
           need::when(!arena.locations.empty(), need::kObjectives) |
           need::when(std::ranges::any_of(arena.teams, &TeamState::radio), need::kRadio);
}

void findNeeds(State& state) {
    Needs needs = needsOfRules(state.rules) | needsOfArena(state.arena) | state.robugs.needsOfCounters() |
                  need::when(state.shots.count != 0, need::kGuns) |
                  need::when(std::ranges::any_of(state.roster.designs(), &KeyedDesign::isMutant), need::kMutants) |
                  need::when(state.chronicle.isKept(state.rules.mutationThousandths != 0), need::kChronicle);
    for (std::size_t i = 0; i < state.robugs.count; ++i) needs |= state.traitsOf(i).needs;
    if (state.tap != nullptr) needs |= need::kTap | state.tap->needs();
    state.needs = need::kNothing;
    state.require(needs);
}

}  // namespace

void prepare(State& state) {
    state.ground.follow(state.arena.ground, state.grid);
    if (state.has(need::kCover))
        for (Badge& badge : state.robugs.badge) badge.standOn(Terrain::Open);
    state.roster.outfit(state.arena, state.rules);
    findNeeds(state);
    state.wasEdited = false;
}

void beginTick(State& state) {
    constexpr std::uint64_t kTicksThatNeedsLinger = 256;
    if (state.wasEdited) prepare(state);
    if (state.tick % kTicksThatNeedsLinger == kTicksThatNeedsLinger - 1) findNeeds(state);
    state.events.clear();
    state.totals.robugTicks += state.robugs.count;
}

void feedTap(State& state) {
    state.tap->see(state);
}

void endTick(State& state) {
    ++state.tick;
}

// Unrolled, so that a phase that is not due costs one test even in a world of one robug.
void step(State& state) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
        ((kPhases[I].isDue(state) ? kPhases[I].run(state) : void()), ...);
    }(std::make_index_sequence<kPhases.size()>());
}

}  // namespace robugs::engine
