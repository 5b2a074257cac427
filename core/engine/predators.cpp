#include <algorithm>
#include <bitset>

#include "core/engine/phases.h"
#include "core/rules/energy.h"

namespace robugs::engine {
namespace {

// Calls `use` with each shooter that is still alive and each of its kills, in order of the victims' ids.
template <class Use>
void forEachLivingKiller(State& state, const Use& use) {
    std::vector<Kill>& kills = state.scratch.kills;
    std::ranges::sort(kills, {}, [](const Kill& kill) { return std::pair(kill.shooter, kill.victim); });
    // There is no way from an id to its robug, so all are searched, and this turns most away at once.
    std::bitset<4096> mayHaveKilled;
    for (const Kill& kill : kills) mayHaveKilled[kill.shooter % mayHaveKilled.size()] = true;
    for (std::uint32_t robug = 0; robug < state.robugs.count; ++robug) {
        const RobugId id = state.robugs.id[robug];
        if (!mayHaveKilled[id % mayHaveKilled.size()]) continue;
        for (const Kill& kill : std::ranges::equal_range(kills, id, {}, &Kill::shooter)) use(robug, kill);
    }
}

}  // namespace

void feedKillers(State& state) {
    const Rules& rules = state.rules;
    state.scratch.births.clear();
    forEachLivingKiller(state, [&](std::uint32_t robug, const Kill& kill) {
        if (killsPay(rules)) state.robugs.countMeal(robug);
        if (rules.killsFeed && rules.starveAfter != 0) state.robugs.counter<Counter::Hunger>()[robug] = kJustFed;
        if (hasEnergy(rules)) {
            std::int32_t& energy = state.robugs.counter<Counter::Energy>()[robug];
            energy = withGain(energy, shareOf(kill.energy, rules.killShareThousandths));
            return;
        }
        if (rules.killsPerChild == 0) return;
        std::uint8_t& count = state.robugs.counter<Counter::Kills>()[robug];
        if (count + 1 < rules.killsPerChild) {
            ++count;
        } else {
            count = 0;
            state.scratch.births.push_back({kill.victim, robug, kill.place});
        }
    });
    giveBirth(state, Purpose::KillRoom);
}

}  // namespace robugs::engine
