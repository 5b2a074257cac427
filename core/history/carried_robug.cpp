#include "core/history/carried_robug.h"

#include <algorithm>
#include <array>

#include "core/world/arena_edits.h"

namespace robugs {
namespace {

/// Its old key is tried first, because several keys may hold equal circuits.
DesignIndex indexOfCarriedDesign(World& world, const CarriedRobug& carried) {
    const auto index = findDesign(world.designs(), carried.designKey);
    const std::string chassis = carried.chassis ? carried.chassis->key : "";
    if (index && world.designs()[*index].design == carried.design && world.designs()[*index].chassis == chassis)
        return *index;
    if (carried.chassis && world.arena().findChassis(chassis) == nullptr && world.arena().chassis.size() < kMaxChassis)
        addChassis(world, *carried.chassis);
    return world.addDesign(carried.design, chassis);
}

CarriedRobug packedRobug(Robug robug, const KeyedDesign& keyed, const Arena& arena) {
    const Chassis* chassis = arena.findChassis(keyed.chassis);
    return {std::move(robug), keyed.design, keyed.key, chassis != nullptr ? std::optional(*chassis) : std::nullopt};
}

std::optional<Point> nearestEmptyCell(const World& world, Point centre) {
    const int furthest = world.bounds().width() + world.bounds().height();
    for (int distance = 0; distance <= furthest; ++distance) {
        for (int dx = -distance; dx <= distance; ++dx) {
            const int dy = distance - std::abs(dx);
            for (const Point p : {centre + Point{dx, -dy}, centre + Point{dx, dy}})
                if (world.cell(p) == Cell::Empty && !world.hasRobugAt(p)) return p;
        }
    }
    return std::nullopt;
}

}  // namespace

CarriedRobug freshClone(CarriedRobug carried) {
    const Robug& old = carried.robug;
    carried.robug = {.at = old.at, .heading = old.heading, .type = old.type, .isProtected = old.isProtected};
    return carried;
}

std::optional<CarriedRobug> copyRobug(const Playfield& playfield, RobugId id) {
    const Robug* robug = playfield.findRobug(id);
    if (robug == nullptr) return std::nullopt;
    return packedRobug(*robug, playfield.designs[robug->design], playfield.arena);
}

std::optional<CarriedRobug> liftRobug(World& world, RobugId id) {
    const std::vector<Point> places = world.locate(std::array{id});
    if (places.empty()) return std::nullopt;
    std::optional<Robug> robug = world.takeRobug(places.front());
    if (!robug) return std::nullopt;
    const KeyedDesign& keyed = world.designs()[robug->design];
    return packedRobug(std::move(*robug), keyed, world.arena());
}

RobugId dropRobug(World& world, const CarriedRobug& carried) {
    Robug robug = carried.robug;
    const bool isFull = world.population() >= kMaxRobugs;
    if (isFull || world.cell(robug.at) == Cell::Wall || world.hasRobugAt(robug.at)) return 0;
    robug.design = indexOfCarriedDesign(world, carried);
    return world.addRobug(robug);
}

void dropMirrorImages(World& world, const CarriedRobug& carried, Symmetry symmetry) {
    CarriedRobug image = freshClone(carried);
    for (const Reflection& reflect : reflectionsOf(symmetry, world.bounds())) {
        image.robug.at = reflect(carried.robug.at);
        image.robug.heading = reflect(carried.robug.heading);
        if (image.robug.at != carried.robug.at) dropRobug(world, image);
    }
}

RobugId returnRobug(World& world, CarriedRobug carried) {
    Point& at = carried.robug.at;
    at = {std::min(at.x, world.bounds().right - 1), std::min(at.y, world.bounds().bottom - 1)};
    if (const std::optional<Point> empty = nearestEmptyCell(world, at)) {
        at = *empty;
    } else {
        world.takeRobug(at);
        world.setCell(at, Cell::Empty);
    }
    return dropRobug(world, carried);
}

}  // namespace robugs
