#include <algorithm>
#include <optional>

#include "core/arena/formulas.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

void countDown(std::span<std::uint8_t> column) {
    for (std::uint8_t& count : column) count = static_cast<std::uint8_t>(std::max<std::uint8_t>(count, 1) - 1);
}

void spendSalvo(State& state, std::size_t robug) {
    Population& robugs = state.robugs;
    const Chassis& chassis = orPlain(state.chassisOf(robugs.design[robug]));
    const int spent = robugs.counter<Counter::Spent>()[robug] + std::popcount(robugs.guns[robug]) * chassis.shots;
    const bool runsOut = chassis.ammunition != 0 && spent >= chassis.ammunition;
    robugs.counter<Counter::Spent>()[robug] = static_cast<std::uint8_t>(spent < chassis.ammunition ? spent : 0);
    robugs.counter<Counter::Reload>()[robug] =
        static_cast<std::uint8_t>(std::max(state.rules.reloadTime, runsOut ? chassis.refill : 0));
    if (state.has(need::kCover))
        robugs.counter<Counter::Exposed>()[robug] = static_cast<std::uint8_t>(state.rules.exposure);
}

// The damage of all the missile's shots that hit; nothing if they all miss.
std::optional<int> rollSalvo(const State& state, const Hit& hit, const Draw& aim, const Draw& harm) {
    const Chassis* shooter = state.chassisOf(hit.cargo.design);
    const Chassis* target = state.chassisOf(state.robugs.design[hit.victim]);
    const int distance = std::max(1, state.roster.minds()[hit.cargo.design].range - hit.course.cellsLeft);
    const Graph& graph = state.roster.designs()[hit.cargo.design].design->graph();
    const auto guns =
        state.rules.gunWeight != 0 ? std::ranges::count(graph.nodes, PartKind::Gun, &Graph::Node::kind) : 1;
    const int chance = hitChance(shooter, target, state.robugs.badge[hit.victim].terrain(), distance, state.rules,
                                 static_cast<int>(guns));
    const Chassis& gun = orPlain(shooter);
    const int least = orPlain(target).isHard ? gun.hardDamageMin : gun.softDamageMin;
    const int most = orPlain(target).isHard ? gun.hardDamageMax : gun.softDamageMax;
    std::optional<int> damage;
    for (int shot = 0; shot < gun.shots; ++shot) {
        const std::uint64_t key = mix(mix(hit.cargo.shooter) + state.robugs.id[hit.victim]) + 16ULL * distance + shot;
        if (static_cast<int>(aim(key) % kCertain) >= chance) continue;
        damage = damage.value_or(0) + least + (most == least ? 0 : static_cast<int>(harm(key) % (most - least + 1)));
    }
    return damage;
}

}  // namespace

void hideInCover(State& state) {
    const Draw draw = state.draw(Purpose::Cover);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        Population& robugs = state.robugs;
        state.share(slice, robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            const FlatGround::View ground = state.ground.view();
            const Place* place = &robugs.place[first];
            const RobugId* id = &robugs.id[first];
            const std::uint8_t* exposed = &robugs.counter<Counter::Exposed>()[first];
            Badge* badge = &robugs.badge[first];
            std::array<Terrain, kBlock> terrain{};
            for (std::size_t i = 0; i < count; ++i) terrain[i] = ground[place[i]].terrain;
            for (std::size_t i = 0; i < count; ++i) badge[i].standOn(terrain[i]);
            std::array<std::uint8_t, kBlock> isPainted;
            for (std::size_t i = 0; i < kBlock; ++i) isPainted[i] = terrain[i] != Terrain::Open ? 1 : 0;
            processor::forEachBit(Path::gatherFlags(isPainted.data(), count, 0), [&](std::size_t i) {
                badge[i].hideIf(isHidden(id[i], terrain[i], exposed[i], draw));
            });
        });
    });
}

void readyGuns(State& state) {
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        Population& robugs = state.robugs;
        state.share(slice, robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            const auto block = [first](auto& column) {
                return std::span<std::uint8_t, kBlock>(&column[first], kBlock);
            };
            const std::span guns = block(robugs.guns);
            const std::span reload = block(robugs.counter<Counter::Reload>());
            std::array<std::uint8_t, kBlock> fires;
            for (std::size_t i = 0; i < kBlock; ++i) fires[i] = (reload[i] == 0 ? 0xFF : 0) & (guns[i] != 0 ? 0xFF : 0);
            for (std::size_t i = 0; i < kBlock; ++i) guns[i] &= fires[i];
            countDown(reload);
            countDown(block(robugs.counter<Counter::Exposed>()));
            std::ranges::fill(block(robugs.counter<Counter::HitFrom>()), 0);
            processor::forEachBit(Path::gatherFlags(fires.data(), count, 0),
                                  [&](std::size_t i) { spendSalvo(state, first + i); });
        });
    });
}

void rollHits(State& state, LargeVector<Hit>& hits) {
    Population& robugs = state.robugs;
    const Draw aim = state.draw(Purpose::Aim);
    const Draw harm = state.draw(Purpose::Damage);
    std::size_t kept = 0;
    for (const Hit hit : hits) {
        const std::optional<int> dealt = rollSalvo(state, hit, aim, harm);
        if (!dealt) continue;
        if ((state.traitsOf(hit.victim).needs & need::kFeeling) != 0)
            robugs.counter<Counter::HitFrom>()[hit.victim] |= hit.side();
        // Nobody has more hit points than this counter holds.
        std::uint8_t& damage = robugs.counter<Counter::Damage>()[hit.victim];
        if (!robugs.badge[hit.victim].isProtected())
            damage = static_cast<std::uint8_t>(std::min(damage + *dealt, info(Counter::Damage).maximum));
        if (*dealt > 0) hits[kept++] = hit;
    }
    hits.resize(kept);
}

void spareTheWounded(State& state) {
    Population& robugs = state.robugs;
    std::erase_if(state.scratch.hits, [&](const Hit* hit) {
        if (robugs.badge[hit->victim].isProtected()) return false;
        std::uint8_t& damage = robugs.counter<Counter::Damage>()[hit->victim];
        const bool stands = damage < orPlain(state.chassisOf(robugs.design[hit->victim])).hitPoints;
        if (stands) state.record(EventKind::Wounded, hit->victim, hit->cargo.shooter);
        damage = stands ? damage : 0;
        return stands;
    });
}

void heal(State& state) {
    if (state.rules.healEvery != 0 && (state.tick + 1) % state.rules.healEvery == 0)
        countDown(std::span(state.robugs.counter<Counter::Damage>()).first(state.robugs.count));
}

}  // namespace robugs::engine
