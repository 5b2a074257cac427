#include <algorithm>
#include <functional>
#include <limits>

#include "core/world/engine/phases.h"

namespace robugs::engine {
namespace {

std::size_t roomForChildren(const State& state) {
    const auto limit = static_cast<std::size_t>(state.rules.maxRobugs);
    if (!state.rules.births || state.robugs.count >= limit) return 0;
    return std::min<std::uint64_t>(limit - state.robugs.count, std::numeric_limits<RobugId>::max() - state.nextId);
}

void giveBirth(State& state, const Meal& meal, const Draw& headingDraw) {
    const Population& robugs = state.robugs;
    Robug child{.id = state.nextId++,
                .at = meal.leftBehind.point(),
                .heading = static_cast<Heading>(robugs.heading[meal.robug]),
                .type = robugs.type[meal.robug],
                .isProtected = robugs.isProtected[meal.robug] != 0,
                .design = robugs.design[meal.robug],
                .hunger = state.rules.starveAfter != 0 ? kJustFed : 0};
    if (state.rules.randomBirthHeading)
        child.heading = turned(child.heading, static_cast<int>(headingDraw(child.id) % 4));
    state.record(EventKind::Born, state.add(child), meal.eater);
}

}  // namespace

void eatAndGiveBirth(State& state) {
    std::vector<Meal>& meals = state.scratch.meals;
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
    const Draw headingDraw = state.draw(Purpose::BirthHeading);
    for (const Meal& meal : meals) giveBirth(state, meal, headingDraw);
    state.totals.births += meals.size();
}

}  // namespace robugs::engine
