#include <algorithm>
#include <functional>
#include <limits>

#include "core/engine/phases.h"
#include "core/rules/energy.h"

namespace robugs::engine {
namespace {

[[gnu::noinline]] DesignIndex inheritedDesign(State& state, DesignIndex parent, RobugId child) {
    if (state.draw(Purpose::Mutates)(child) % 1000 >= static_cast<unsigned>(state.rules.mutationThousandths))
        return parent;
    DesignPtr mutant =
        mutantOf(*state.roster.designs()[parent].design, state.rules, state.draw(Purpose::Mutation)(child));
    if (!mutant) return parent;
    const DesignIndex added = state.roster.addMutant(std::move(mutant), parent, child);
    if (state.has(need::kChronicle)) state.chronicle.addMutant(state.roster.designs(), parent, state.tick + 1);
    return added;
}

void placeChild(State& state, std::uint32_t parent, Place place) {
    const Population& robugs = state.robugs;
    Robug child{.id = state.nextId++,
                .at = place.point(),
                .heading = static_cast<Heading>(robugs.heading[parent]),
                .type = robugs.badge[parent].type(),
                .isProtected = robugs.badge[parent].isProtected(),
                .design = robugs.design[parent],
                .hunger = state.rules.starveAfter != 0 ? kJustFed : 0,
                .life = {.generation = robugs.lifeOf(parent).generation + 1,
                         .born = static_cast<std::uint32_t>(state.tick + 1)}};
    if (hasEnergy(state.rules)) {
        std::int32_t& energy = state.robugs.counter<Counter::Energy>()[parent];
        energy -= child.energy = energy / 2;
    }
    if (state.rules.randomBirthHeading)
        child.heading = turned(child.heading, static_cast<int>(state.draw(Purpose::BirthHeading)(child.id) % 4));
    if (state.rules.mutationThousandths != 0) child.design = inheritedDesign(state, child.design, child.id);
    const std::uint32_t index = state.add(child);
    state.record(EventKind::Born, index, robugs.id[parent]);
    ++state.totals.births;
}

// Takes them in their order. A child is charged its parent's parts.
void keepSupplied(const State& state, std::vector<Birth>& births) {
    std::array<std::int64_t, kTypeWords.size()> drawn{};
    const auto drawnBy = [&](std::size_t robug) -> std::int64_t& {
        return drawn[static_cast<std::size_t>(state.robugs.badge[robug].type())];
    };
    for (std::size_t i = 0; i < state.robugs.count; ++i) drawnBy(i) += state.traitsOf(i).parts;
    std::size_t kept = 0;
    for (const Birth birth : births) {
        const std::int64_t after = drawnBy(birth.parent) + state.traitsOf(birth.parent).parts;
        if (isTeam(state.robugs.badge[birth.parent].type()) && after > state.rules.supplyLimit) continue;
        drawnBy(birth.parent) = after;
        births[kept++] = birth;
    }
    births.resize(kept);
}

}  // namespace

std::size_t roomForChildren(const State& state) {
    const auto limit = static_cast<std::size_t>(state.rules.maxRobugs);
    if (!state.rules.births || state.robugs.count >= limit) return 0;
    return std::min<std::uint64_t>(limit - state.robugs.count, std::numeric_limits<RobugId>::max() - state.nextId);
}

void giveBirth(State& state, Purpose purposeOfRoom) {
    std::vector<Birth>& births = state.scratch.births;
    const std::size_t room = roomForChildren(state);
    if (room == 0 || births.empty()) return;
    const auto luck = [draw = state.draw(purposeOfRoom)](const Birth& birth) { return draw(birth.key); };
    if (state.rules.supplyLimit != 0) {
        std::ranges::sort(births, std::greater(), luck);
        keepSupplied(state, births);
    }
    if (births.size() > room) {
        std::ranges::nth_element(births, births.begin() + static_cast<std::ptrdiff_t>(room), std::greater(), luck);
        births.resize(room);
    }
    std::ranges::sort(births, {}, &Birth::key);
    for (const Birth& birth : births) placeChild(state, birth.parent, birth.place);
}

void eatAndGiveBirth(State& state) {
    std::vector<Birth>& meals = state.scratch.births;
    const Rules& rules = state.rules;
    const auto isArmed = [&](const Birth& meal) { return (state.traitsOf(meal.parent).needs & need::kGuns) != 0; };
    if (!rules.armedGraze) std::erase_if(meals, isArmed);
    state.totals.eaten += meals.size();
    const bool feedsTheArmed = !hasEnergy(rules) || rules.armedShareThousandths != 0 || rules.starveAfter != 0;
    for (const Birth& meal : meals) {
        if (rules.starveAfter != 0) state.robugs.counter<Counter::Hunger>()[meal.parent] = kJustFed;
        state.record(EventKind::Ate, meal.parent);
        if (feedsTheArmed || !isArmed(meal)) state.robugs.countMeal(meal.parent);
    }
    if (!hasEnergy(rules)) return giveBirth(state, Purpose::Room);
    for (const Birth& meal : meals) {
        std::int32_t& energy = state.robugs.counter<Counter::Energy>()[meal.parent];
        energy = withGain(energy, shareOf(rules.foodEnergy, isArmed(meal) ? rules.armedShareThousandths : 1000));
    }
}

void dropUnusedMutants(State& state) {
    if (state.tick % kTicksBetweenSweeps != 0) return;
    const std::vector<bool> used = state.designsInUse();
    std::vector<DesignIndex> kept;
    for (DesignIndex i = 0; i < used.size(); ++i)
        if (used[i] || !state.roster.designs()[i].isMutant) kept.push_back(i);
    if (kept.size() < used.size()) state.keepOnlyDesigns(kept);
}

}  // namespace robugs::engine
