#include "core/world/arena_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/base/words.h"

namespace robugs {
namespace {

const Chassis& requireChassis(const World& world, std::string_view key) {
    const Chassis* chassis = world.arena().findChassis(key);
    if (chassis == nullptr) throw Error(fmt::format("the playfield has no chassis {}", inQuotes(key)));
    return *chassis;
}

void keepDamageInOrder(int& least, int& most, int leastBefore) {
    if (least != leastBefore)
        most = std::max(least, most);
    else
        least = std::min(least, most);
}

}  // namespace

void placeLocations(World& world, std::span<const Point> cells, int points) {
    Arena arena = world.arena();
    for (const Point cell : cells) {
        if (!world.bounds().contains(cell)) continue;
        const auto known = std::ranges::find(arena.locations, cell, &VictoryLocation::at);
        if (known != arena.locations.end())
            known->points = points;
        else
            arena.locations.push_back({.at = cell, .points = points});
    }
    world.setArena(std::move(arena));
}

void removeLocations(World& world, std::span<const Point> cells) {
    Arena arena = world.arena();
    std::erase_if(arena.locations, [&](const VictoryLocation& old) { return std::ranges::count(cells, old.at) > 0; });
    world.setArena(std::move(arena));
}

std::string addChassis(World& world, Chassis chassis) {
    Arena arena = world.arena();
    const std::string wanted = chassis.key;
    for (int number = 2; arena.findChassis(chassis.key) != nullptr; ++number)
        chassis.key = fmt::format("{}-{}", wanted, number);
    arena.chassis.push_back(std::move(chassis));
    world.setArena(std::move(arena));
    return world.arena().chassis.back().key;
}

void changeChassis(World& world, std::string_view key, const std::function<void(Chassis&)>& change) {
    const Chassis before = requireChassis(world, key);
    Chassis after = before;
    change(after);
    keepDamageInOrder(after.softDamageMin, after.softDamageMax, before.softDamageMin);
    keepDamageInOrder(after.hardDamageMin, after.hardDamageMax, before.hardDamageMin);
    std::vector<DesignIndex> wearers;
    for (DesignIndex i = 0; i < world.designs().size(); ++i)
        if (world.designs()[i].chassis == before.key) wearers.push_back(i);
    Arena arena = world.arena();
    std::ranges::replace(arena.chassis, before, after);
    world.setArena(std::move(arena));
    for (const DesignIndex design : wearers) world.setChassis(design, after.key);
}

void removeChassis(World& world, std::string_view key) {
    Arena arena = world.arena();
    std::erase(arena.chassis, requireChassis(world, key));
    world.setArena(std::move(arena));
}

void setChassisOfRobugs(World& world, std::span<const RobugId> ids, std::string_view key) {
    if (!key.empty()) requireChassis(world, key);
    std::map<DesignIndex, std::vector<Point>> placesByDesign;
    for (const Point p : world.locate(ids))
        if (const auto robug = world.robugAt(p)) placesByDesign[robug->design].push_back(p);
    for (const auto& entry : placesByDesign) {
        const DesignIndex design = entry.first;
        if (world.designs()[design].chassis == key) continue;
        if (world.locateDesigns([design](DesignIndex other) { return other == design; }) == entry.second) {
            world.setChassis(design, key);
            continue;
        }
        const DesignPtr circuit = world.designs()[design].design;
        const DesignIndex refitted = world.addDesign(circuit, key);
        for (const Point p : entry.second) {
            if (auto robug = world.takeRobug(p)) {
                robug->design = refitted;
                world.addRobug(*robug);
            }
        }
    }
}

}  // namespace robugs
