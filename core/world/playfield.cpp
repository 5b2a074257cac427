#include "core/world/playfield.h"

#include <algorithm>
#include <utility>

namespace robugs {

const Robug* Playfield::findRobug(RobugId id) const {
    const auto found = std::ranges::find(robugs, id, &Robug::id);
    return found == robugs.end() ? nullptr : &*found;
}

const Robug* Playfield::robugAt(Point p) const {
    const auto found = std::ranges::find(robugs, p, &Robug::at);
    return found == robugs.end() ? nullptr : &*found;
}

std::vector<const Missile*> missilesByShooter(const Playfield& playfield) {
    std::vector<const Missile*> order;
    order.reserve(playfield.missiles.size());
    for (const Missile& missile : playfield.missiles) order.push_back(&missile);
    std::ranges::stable_sort(order, {}, &Missile::shooter);
    return order;
}

void changeRules(Playfield& playfield, const Rules& rules) {
    playfield.optionLog.noteRules(playfield.tick, playfield.rules, rules);
    playfield.rules = rules;
}

void changeSeed(Playfield& playfield, std::uint64_t seed) {
    playfield.optionLog.noteSeed(playfield.tick, playfield.seed, seed);
    playfield.seed = seed;
}

void substituteDesign(Playfield& playfield, DesignIndex index, DesignPtr design) {
    playfield.designs.at(index).isMutant = false;
    DesignPtr& slot = playfield.designs[index].design;
    // Carrying matches parts by name, which is slow, and even a million robugs seldom have many different memories.
    constexpr std::size_t kMostRemembered = 256;
    std::vector<std::pair<Memory, Memory>> carried;
    for (Robug& robug : playfield.robugs) {
        if (robug.design != index) continue;
        const auto known = std::ranges::find(carried, robug.memory, &std::pair<Memory, Memory>::first);
        Memory memory = known != carried.end() ? known->second : carryMemory(robug.memory, *slot, *design);
        if (known == carried.end() && carried.size() < kMostRemembered) carried.emplace_back(robug.memory, memory);
        robug.memory = std::move(memory);
    }
    slot = std::move(design);
}

}  // namespace robugs
