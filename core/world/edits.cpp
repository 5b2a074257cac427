#include "core/world/edits.h"

#include <utility>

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

bool hasRoomForRobug(const World& world, Point p) {
    return world.cell(p) != Cell::Wall && !world.hasRobugAt(p);
}

/// A key without the number that unusedKey may have added.
std::string keyStem(const std::string& key) {
    return key.substr(0, key.find_last_not_of("0123456789_-") + 1);
}

/// An edit parks the old circuit under a numbered key while missiles carry it. Other unused designs, such as those of
/// extinct species, are the user's and stay.
void dropUnusedVersions(World& world, const KeyedDesign& edited) {
    const std::string stem = keyStem(edited.key);
    for (auto index = static_cast<DesignIndex>(world.designs().size()); index-- > 0;) {
        const KeyedDesign& other = world.designs()[index];
        if (other.key != edited.key && other.key != stem && keyStem(other.key) == stem &&
            other.design->circuit().name == edited.design->circuit().name) {
            world.dropDesignIfUnused(index);
        }
    }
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

bool moveRobug(World& world, RobugId id, Point to, Heading heading) {
    auto robug = livingRobug(world, id);
    if (!robug || (to != robug->at && !hasRoomForRobug(world, to))) return false;
    world.takeRobug(std::exchange(robug->at, to));
    robug->heading = heading;
    world.addRobug(*robug);
    return true;
}

RobugId placeRobug(World& world, const DesignPtr& design, const Robug& model) {
    if (!hasRoomForRobug(world, model.at) || world.population() >= kMaxRobugs) return 0;
    return world.addRobug({0, model.at, model.heading, model.type, model.isProtected, world.addDesign(design)});
}

bool setCircuit(World& world, RobugId id, const DesignPtr& design) {
    auto robug = livingRobug(world, id);
    if (!robug) return false;
    const KeyedDesign old = world.designs()[robug->design];
    if (old.design->circuit() == design->circuit()) return true;
    const bool isKnown = std::ranges::any_of(
        world.designs(), [&](const KeyedDesign& known) { return known.design->circuit() == design->circuit(); });
    if (!isKnown && world.locateDesigns([&](DesignIndex index) { return index == robug->design; }).size() == 1) {
        world.replaceDesign(robug->design, design);
    } else {
        const DesignIndex left = std::exchange(robug->design, world.addDesign(design));
        robug->memory = carryMemory(robug->memory, *old.design, *design);
        world.takeRobug(robug->at);
        world.addRobug(*robug);
        world.dropDesignIfUnused(left);
    }
    dropUnusedVersions(world, old);
    return true;
}

bool setSpeciesCircuit(World& world, Species species, const DesignPtr& design) {
    std::vector<KeyedDesign> members;
    for (const KeyedDesign& known : world.designs()) {
        if (known.design->species() == species) members.push_back(known);
    }
    // The first in the list is the oldest, so it keeps its key and any parked versions of it go.
    for (const KeyedDesign& member : members) {
        const auto index = findDesign(world.designs(), member.key);
        if (!index) continue;
        const bool isWorn = !world.locateDesigns([&](DesignIndex other) { return other == *index; }).empty();
        if (!isWorn && &member != &members.front()) continue;
        if (member.design->circuit() != design->circuit()) world.replaceDesign(*index, design);
        dropUnusedVersions(world, member);
    }
    return !members.empty();
}

}  // namespace robugs
