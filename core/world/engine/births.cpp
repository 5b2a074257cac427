#include "core/world/engine/births.h"

#include <algorithm>
#include <functional>
#include <limits>

#include "core/world/engine/chronicling.h"
#include "core/world/engine/phases.h"
#include "core/world/heredity.h"

namespace robugs::engine {
namespace {

[[gnu::noinline]] DesignIndex inheritedDesign(State& state, DesignIndex parent, RobugId child) {
    if (state.draw(Purpose::Mutates)(child) % 1000 >= static_cast<unsigned>(state.rules.mutationThousandths))
        return parent;
    DesignPtr mutant =
        mutantOf(*state.roster.designs()[parent].design, state.rules, state.draw(Purpose::Mutation)(child));
    if (!mutant) return parent;
    if (keepsChronicle(state)) state.chronicle.addMutant(mutant, state.roster.designs()[parent], state.tick + 1);
    return state.roster.addMutant(std::move(mutant), child);
}

}  // namespace

std::size_t roomForChildren(const State& state) {
    const auto limit = static_cast<std::size_t>(state.rules.maxRobugs);
    if (!state.rules.births || state.robugs.count >= limit) return 0;
    return std::min<std::uint64_t>(limit - state.robugs.count, std::numeric_limits<RobugId>::max() - state.nextId);
}

void giveBirth(State& state, std::uint32_t parent, Place place) {
    const Population& robugs = state.robugs;
    Robug child{.id = state.nextId++,
                .at = place.point(),
                .heading = static_cast<Heading>(robugs.heading[parent]),
                .type = robugs.type[parent],
                .isProtected = robugs.isProtected[parent] != 0,
                .design = robugs.design[parent],
                .hunger = state.rules.starveAfter != 0 ? kJustFed : 0};
    if (state.rules.randomBirthHeading)
        child.heading = turned(child.heading, static_cast<int>(state.draw(Purpose::BirthHeading)(child.id) % 4));
    if (state.rules.mutationThousandths != 0) child.design = inheritedDesign(state, child.design, child.id);
    const std::uint32_t index = state.add(child);
    state.record(EventKind::Born, index, robugs.id[parent]);
    ++state.totals.births;
}

void eatAndGiveBirth(State& state) {
    std::vector<Meal>& meals = state.scratch.meals;
    if (!state.rules.armedGraze)
        std::erase_if(meals, [&](const Meal& meal) { return state.mindOf(meal.robug).isArmed != 0; });
    state.totals.eaten += meals.size();
    for (const Meal& meal : meals) {
        if (state.rules.starveAfter != 0) state.robugs.hunger[meal.robug] = kJustFed;
        state.record(EventKind::Ate, meal.robug);
    }

    const std::size_t room = roomForChildren(state);
    if (room == 0) return;
    if (meals.size() > room) {
        const Draw draw = state.draw(Purpose::Room);
        std::ranges::nth_element(meals, meals.begin() + static_cast<std::ptrdiff_t>(room), std::greater(),
                                 [&](const Meal& meal) { return draw(meal.eater); });
        meals.resize(room);
    }
    std::ranges::sort(meals, {}, &Meal::eater);
    for (const Meal& meal : meals) giveBirth(state, meal.robug, meal.leftBehind);
}

void dropUnusedMutants(State& state) {
    if (state.tick % kTicksBetweenSweeps != 0) return;
    const std::vector<bool> used = state.designsInUse();
    std::vector<Roster::Kept> kept;
    for (DesignIndex i = 0; i < used.size(); ++i)
        if (const KeyedDesign& design = state.roster.designs()[i]; used[i] || !design.isMutant)
            kept.push_back({i, design.key});
    if (kept.size() < used.size()) state.keepOnlyDesigns(std::move(kept));
}

}  // namespace robugs::engine
