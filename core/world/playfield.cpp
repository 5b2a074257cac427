#include "core/world/playfield.h"

#include <algorithm>
#include <unordered_set>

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

std::optional<DesignIndex> findDesign(const std::vector<KeyedDesign>& designs, std::string_view key) {
    const auto found = std::ranges::find(designs, key, &KeyedDesign::key);
    if (found == designs.end()) return std::nullopt;
    return static_cast<DesignIndex>(found - designs.begin());
}

std::string unusedKey(const std::vector<KeyedDesign>& designs, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    for (const KeyedDesign& design : designs)
        if (design.key.starts_with(wanted)) taken.insert(design.key);
    std::string key(wanted);
    for (int number = 2; taken.contains(key); ++number) key = std::string(wanted) + "-" + std::to_string(number);
    return key;
}

void substituteDesign(Playfield& playfield, DesignIndex index, DesignPtr design) {
    playfield.designs.at(index).isMutant = false;
    DesignPtr& slot = playfield.designs[index].design;
    for (Robug& robug : playfield.robugs)
        if (robug.design == index) robug.memory = carryMemory(robug.memory, *slot, *design);
    slot = std::move(design);
}

}  // namespace robugs
