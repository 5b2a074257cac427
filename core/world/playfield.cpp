#include "core/world/playfield.h"

#include <algorithm>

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

void substituteDesign(Playfield& playfield, DesignIndex index, DesignPtr design) {
    playfield.designs.at(index).isMutant = false;
    DesignPtr& slot = playfield.designs[index].design;
    for (Robug& robug : playfield.robugs)
        if (robug.design == index) robug.memory = carryMemory(robug.memory, *slot, *design);
    slot = std::move(design);
}

}  // namespace robugs
