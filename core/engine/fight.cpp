#include <algorithm>

#include "core/arena/formulas.h"
#include "core/engine/hits.h"
#include "core/engine/one_missile.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

// `missiles` is one for each direction that it fired in.
void spendSalvo(const State& state, const Chassis& chassis, int missiles, Condition& condition) {
    const int spent = chassis.ammunition == 0 ? 0 : condition.spent + missiles * chassis.shots;
    const bool runsOut = chassis.ammunition != 0 && spent >= chassis.ammunition;
    condition.spent = static_cast<std::uint8_t>(runsOut ? 0 : spent);
    condition.reload = static_cast<std::uint8_t>(std::max(state.rules.reloadTime, runsOut ? chassis.refill : 0));
    if (state.arena.ground.hasTerrain()) condition.exposed = static_cast<std::uint8_t>(state.rules.exposure);
}

void fireReadyGuns(State& state) {
    Population& robugs = state.robugs;
    for (std::size_t i = 0; i < robugs.count; ++i) {
        Condition& condition = robugs.condition[i];
        condition.hitFrom = 0;
        if (condition.exposed > 0) --condition.exposed;
        if (condition.reload > 0) {
            --condition.reload;
            continue;
        }
        if (robugs.guns[i] == 0) continue;
        const Chassis* chassis = state.chassisOf(robugs.design[i]);
        processor::forEachBit(robugs.guns[i], [&](std::size_t facing) {
            state.shots.add({robugs.id[i], robugs.place[i].point(),
                             static_cast<Heading>((robugs.heading[i] + facing) & 3), robugs.type[i],
                             robugs.isProtected[i] != 0, robugs.design[i], weaponRange(chassis, state.rules)});
        });
        spendSalvo(state, orPlain(chassis), std::popcount(robugs.guns[i]), condition);
    }
}

// The damage of all the missile's shots that hit; nothing if they all miss.
std::optional<int> rollSalvo(const State& state, const Hit& hit, int cellsLeft) {
    const Chassis* shooter = state.chassisOf(hit.cargo.design);
    const Chassis* target = state.chassisOf(state.robugs.design[hit.victim]);
    const int distance = std::max(1, weaponRange(shooter, state.rules) - cellsLeft);
    const int chance = hitChance(shooter, target, state.plotOf(hit.victim).terrain, distance, state.rules);
    const Chassis& gun = orPlain(shooter);
    const int least = orPlain(target).isHard ? gun.hardDamageMin : gun.softDamageMin;
    const int most = orPlain(target).isHard ? gun.hardDamageMax : gun.softDamageMax;

    std::optional<int> damage;
    for (int shot = 0; shot < gun.shots; ++shot) {
        const std::uint64_t key = mix(mix(hit.cargo.shooter) + state.robugs.id[hit.victim]) + 16ULL * distance + shot;
        if (static_cast<int>(state.draw(Purpose::Aim)(key) % kCertain) >= chance) continue;
        damage = damage.value_or(0) + least + static_cast<int>(state.draw(Purpose::Damage)(key) % (most - least + 1));
    }
    return damage;
}

// Lists the blows in the missiles' order.
void flyAndRoll(State& state) {
    Shots& shots = state.shots;
    const GridView grid = state.grid.view();
    const Airspace air{grid, state.robugs.id.data(), state.rules.missileSpeed, state.wraps()};
    state.scratch.blows.clear();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < shots.count; ++i) {
        const auto arrive = [&](const Hit& hit, int cellsLeft) {
            const std::optional<int> damage = rollSalvo(state, hit, cellsLeft);
            if (!damage) return;
            if (state.mindOf(hit.victim).feelsHits != 0)
                state.robugs.condition[hit.victim].hitFrom |=
                    static_cast<std::uint8_t>(1U << (shots.course[i].heading ^ 2));
            if (*damage > 0) state.scratch.blows.push_back({hit, *damage});
        };
        if (flyOneMissile(air, shots.place[i], shots.course[i], shots.cargo[i], arrive))
            shots.copy(kept++, shots, i, 1);
    }
    shots.count = kept;
}

// A robug that has hit points left is wounded. The blows on any other go on to the plain rules, as hits.
void takeBlows(State& state, std::span<const Blow> blows, LargeVector<Hit>& hits) {
    const std::uint32_t victim = blows.front().hit.victim;
    Condition& condition = state.robugs.condition[victim];
    std::int64_t damage = condition.damage;
    for (const Blow& blow : blows) damage += blow.damage;
    const bool isProtected = state.robugs.isProtected[victim] != 0;
    if (!isProtected && damage < orPlain(state.chassisOf(state.robugs.design[victim])).hitPoints) {
        condition.damage = static_cast<std::uint8_t>(damage);
        const auto luck = [draw = state.draw(Purpose::Hit)](const Blow& blow) { return draw(blow.hit.cargo.shooter); };
        state.record(EventKind::Wounded, victim, std::ranges::max(blows, {}, luck).hit.cargo.shooter);
        return;
    }
    if (!isProtected) condition.damage = 0;
    for (const Blow& blow : blows) hits.push_back(blow.hit);
}

}  // namespace

void fight(State& state) {
    fireReadyGuns(state);
    flyAndRoll(state);
    std::vector<Blow>& blows = state.scratch.blows;
    if (blows.empty()) return;

    for (Workspace& work : state.scratch.workspaces) {
        work.oldHits.clear();
        work.newHits.clear();
    }
    std::ranges::stable_sort(blows, {}, [](const Blow& blow) { return blow.hit.victim; });
    for (auto first = blows.begin(); first != blows.end();) {
        const auto end =
            std::find_if(first, blows.end(), [&](const Blow& blow) { return blow.hit.victim != first->hit.victim; });
        takeBlows(state, {first, end}, state.scratch.workspaces[0].oldHits);
        first = end;
    }
    applyHits(state);
}

}  // namespace robugs::engine
