#include "core/world/edits.h"

#include <utility>

#include "core/world/parking.h"

namespace robugs {
namespace {

/// `change` says whether it changed the robug.
template <class Change>
std::size_t changeRobugs(World& world, std::span<const RobugId> ids, const Change& change) {
    std::size_t changed = 0;
    for (const Point p : world.locate(ids)) {
        if (auto robug = world.takeRobug(p)) {
            changed += change(*robug);
            world.addRobug(*robug);
        }
    }
    return changed;
}

std::optional<Robug> livingRobug(const World& world, RobugId id) {
    const std::vector<Point> places = world.locate({&id, 1});
    return places.empty() ? std::nullopt : world.robugAt(places.front());
}

/// World::replaceDesign parks the old circuit while missiles carry it. Other unused designs, such as those of extinct
/// species, are the user's and stay.
void dropParkedVersions(World& world, const std::string& key) {
    for (auto index = static_cast<DesignIndex>(world.designs().size()); index-- > 0;)
        if (world.designs()[index].key.starts_with(parkingKey(key))) world.dropDesignIfUnused(index);
}

}  // namespace

std::size_t setType(World& world, std::span<const RobugId> ids, RobugType type) {
    return changeRobugs(world, ids, [&](Robug& robug) { return std::exchange(robug.type, type) != type; });
}

std::size_t setProtected(World& world, std::span<const RobugId> ids, bool isProtected) {
    return changeRobugs(world, ids,
                        [&](Robug& robug) { return std::exchange(robug.isProtected, isProtected) != isProtected; });
}

std::size_t killRobugs(World& world, std::span<const RobugId> ids) {
    std::size_t killed = 0;
    for (const Point p : world.locate(ids)) killed += world.takeRobug(p).has_value();
    return killed;
}

std::size_t turnRobugs(World& world, std::span<const RobugId> ids, int quarters) {
    return changeRobugs(world, ids, [&](Robug& robug) {
        robug.heading = turned(robug.heading, quarters);
        return quarters % 4 != 0;
    });
}

bool setCircuit(World& world, RobugId id, const DesignPtr& design) {
    auto robug = livingRobug(world, id);
    if (!robug) return false;
    const KeyedDesign old = world.designs()[robug->design];
    if (old.design->circuit() == design->circuit()) return true;
    const bool isKnown = std::ranges::any_of(world.designs(), [&](const KeyedDesign& known) {
        return known.chassis == old.chassis && known.design->circuit() == design->circuit();
    });
    if (!isKnown && world.locateDesigns([&](DesignIndex index) { return index == robug->design; }).size() == 1) {
        world.replaceDesign(robug->design, design);
    } else {
        const DesignIndex left = std::exchange(robug->design, world.addDesign(design, old.chassis));
        robug->memory = carryMemory(robug->memory, *old.design, *design);
        world.takeRobug(robug->at);
        world.addRobug(*robug);
        world.dropDesignIfUnused(left);
    }
    dropParkedVersions(world, old.key);
    return true;
}

bool setSpeciesCircuit(World& world, std::span<const std::string> keys, const DesignPtr& design) {
    bool isAnyWorn = false;
    for (const std::string& key : keys) {
        const auto index = findDesign(world.designs(), key);
        if (!index) continue;
        const bool isWorn = !world.locateDesigns([&](DesignIndex other) { return other == *index; }).empty();
        if (!isWorn && key != keys.front()) continue;
        isAnyWorn = isAnyWorn || isWorn;
        if (world.designs()[*index].design->circuit() != design->circuit()) world.replaceDesign(*index, design);
        dropParkedVersions(world, key);
    }
    return isAnyWorn;
}

}  // namespace robugs
