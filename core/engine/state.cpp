#include "core/engine/state.h"

#include "core/arena/standing.h"

namespace robugs::engine {

void State::noticeArena() {
    hasArenaRules = hasArenaRules || rules.oneStep || rules.reloadTime != 0 || rules.hillInterval != 0 ||
                    hasEnding(rules) || arena != Arena();
}

std::uint32_t State::add(const Robug& robug) {
    robugs.reserve(robugs.count + 1);
    const auto i = static_cast<std::uint32_t>(robugs.count++);
    robugs.id[i] = robug.id;
    robugs.place[i] = Place::of(robug.at);
    robugs.design[i] = robug.design;
    robugs.memory[i] = roster.store(robug.design, robug.memory);
    robugs.hunger[i] = robug.hunger;
    robugs.kills[i] = static_cast<std::uint8_t>(robug.kills);
    robugs.heading[i] = static_cast<std::uint8_t>(robug.heading);
    robugs.type[i] = robug.type;
    robugs.isProtected[i] = robug.isProtected ? 1 : 0;
    if (robug.condition != Condition()) robugs.keepConditions();
    if (!robugs.condition.empty()) robugs.condition[i] = robug.condition;
    robugs.motion[i] = 0;
    robugs.guns[i] = 0;
    grid.set(robugs.place[i], occupantOf(i));
    return i;
}

Robug State::robug(std::uint32_t index) const {
    return {robugs.id[index],
            robugs.place[index].point(),
            static_cast<Heading>(robugs.heading[index]),
            robugs.type[index],
            robugs.isProtected[index] != 0,
            robugs.design[index],
            robugs.hunger[index],
            robugs.kills[index],
            roster.recall(robugs.design[index], robugs.memory[index]),
            robugs.condition.empty() ? Condition() : robugs.condition[index]};
}

void State::remove(Place place, Occupant remains) {
    const std::uint32_t i = occupant::indexOf(grid[place]);
    roster.release(robugs.design[i], robugs.memory[i]);
    grid.set(place, remains);
    const std::size_t last = --robugs.count;
    if (i == last) return;
    robugs.forEachColumn([&](auto& column) { column[i] = column[last]; });
    restamp(i);
}

void State::setDesign(std::uint32_t index, DesignIndex design, const Memory& memory) {
    roster.release(robugs.design[index], robugs.memory[index]);
    robugs.design[index] = design;
    robugs.memory[index] = roster.store(design, memory);
    restamp(index);
}

void State::swallowShotsAt(Place place) {
    if (shots.count == 0) return;
    newlyWalled.resize(grid.area());
    newlyWalled[std::size_t{place.y} * grid.width() + place.x] = true;
}

void State::sweepShots() {
    if (newlyWalled.empty()) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < shots.count; ++i)
        if (!isSwallowed(shots.place[i])) shots.copy(kept++, shots, i, 1);
    shots.count = kept;
    newlyWalled.clear();
}

std::vector<bool> State::designsInUse() const {
    std::vector<bool> used(roster.designs().size());
    for (std::size_t i = 0; i < robugs.count; ++i) used[robugs.design[i]] = true;
    for (std::size_t i = 0; i < shots.count; ++i) used[shots.cargo[i].design] = true;
    return used;
}

void State::keepOnlyDesigns(std::vector<Roster::Kept> kept) {
    std::vector<DesignIndex> renumbered(roster.designs().size());
    for (DesignIndex i = 0; i < kept.size(); ++i) renumbered[kept[i].index] = i;
    roster.keepOnly(std::move(kept));
    for (std::size_t i = 0; i < shots.count; ++i) shots.cargo[i].design = renumbered[shots.cargo[i].design];
    for (std::uint32_t i = 0; i < robugs.count; ++i) {
        robugs.design[i] = renumbered[robugs.design[i]];
        restamp(i);
    }
}

}  // namespace robugs::engine
