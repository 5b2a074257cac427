#include "core/engine/phases.h"
#include "core/rules/energy.h"

// The phases that keep the chronicle. They change nothing that shapes the future.

namespace robugs::engine {
namespace {

// Whatever past a robug that came by an edit may have had elsewhere, here it has none.
void beginNewcomersLives(State& state) {
    Population& robugs = state.robugs;
    const RobugId first = state.chronicle.firstUnwatched();
    if (first == state.nextId) return;
    robugs.keepLives();
    for (std::size_t i = 0; i < robugs.count; ++i)
        if (robugs.id[i] >= first) robugs.setLife(i, {.born = static_cast<std::uint32_t>(state.tick)});
}

}  // namespace

Headcount headcount(const State& state) {
    const Population& robugs = state.robugs;
    Headcount count{.tick = state.tick,
                    .nextId = state.nextId,
                    .food = state.grid.countFood(),
                    .byDesign = std::vector<std::uint32_t>(state.roster.designs().size()),
                    .rules = state.rules,
                    .marks = state.marks.count()};
    for (std::size_t i = 0; i < robugs.count; ++i) {
        ++count.byType[static_cast<std::size_t>(robugs.badge[i].type())];
        ++count.byDesign[robugs.design[i]];
    }
    const RobugId unwatched = state.chronicle.firstUnwatched();
    for (std::size_t i = 0; robugs.hasLives() && i < robugs.count; ++i)
        count.generations += robugs.id[i] < unwatched ? robugs.generation[i] : 0;
    for (std::size_t i = 0; hasEnergy(state.rules) && i < robugs.count; ++i)
        count.energy += energyOf(state.rules, robugs.countOf<Counter::Energy>(i));
    return count;
}

void takeCensus(State& state) {
    Chronicle& chronicle = state.chronicle;
    Roster& roster = state.roster;
    beginNewcomersLives(state);
    chronicle.beginTick(state.tick, state.nextId);
    if (chronicle.wantsPruning(state.tick)) chronicle.prune(roster.designs(), roster.placesInTree(), state.rules);
    if (chronicle.wantsSample(state.tick))
        chronicle.addSample(headcount(state), roster.designs(), roster.placesInTree(), state.grid.area());
    state.totalsBeforeTick = state.totals;
    state.vitalsOfTick = {};
}

void chronicleTotals(State& state) {
    const Totals& now = state.totals;
    const Totals& before = state.totalsBeforeTick;
    state.chronicle.endTick({now.births - before.births, now.deaths - before.deaths, now.eaten - before.eaten},
                            state.vitalsOfTick, state.tick, state.nextId, state.robugs.count);
}

}  // namespace robugs::engine
