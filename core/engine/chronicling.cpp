#include "core/engine/chronicling.h"

#include "core/rules/heredity.h"

namespace robugs::engine {

Headcount headcount(const State& state) {
    Headcount count{.tick = state.tick,
                    .nextId = state.nextId,
                    .food = state.grid.countFood(),
                    .byDesign = std::vector<std::uint32_t>(state.roster.designs().size())};
    for (std::size_t i = 0; i < state.robugs.count; ++i) {
        ++count.byType[static_cast<std::size_t>(state.robugs.type[i])];
        ++count.byDesign[state.robugs.design[i]];
    }
    return count;
}

void chronicleStartOfTick(State& state) {
    Chronicle& chronicle = state.chronicle;
    if (state.tick % kTicksBetweenSweeps == 0) chronicle.prune(state.roster.designs());
    if (chronicle.wantsSample(state.tick))
        chronicle.addSample(headcount(state), state.roster.designs(), state.grid.area());
}

void chronicleEndOfTick(State& state, const Totals& before) {
    const Totals& now = state.totals;
    state.chronicle.addToTotals({now.births - before.births, now.deaths - before.deaths, now.eaten - before.eaten});
}

}  // namespace robugs::engine
