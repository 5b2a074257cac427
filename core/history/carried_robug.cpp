#include "core/history/carried_robug.h"

#include <algorithm>
#include <array>

#include "core/world/world.h"

namespace robugs {
namespace {

/// Its old key is tried first, because several keys may hold equal circuits.
DesignIndex indexOfCarriedDesign(World& world, const CarriedRobug& carried) {
    const auto index = findDesign(world.designs(), carried.designKey);
    if (index && world.designs()[*index].design == carried.design) return *index;
    return world.addDesign(carried.design);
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

std::optional<CarriedRobug> copyRobug(const Playfield& playfield, RobugId id) {
    const Robug* robug = playfield.findRobug(id);
    if (robug == nullptr) return std::nullopt;
    const KeyedDesign& keyed = playfield.designs[robug->design];
    return CarriedRobug{*robug, keyed.design, keyed.key};
}

std::optional<CarriedRobug> liftRobug(World& world, RobugId id) {
    const std::vector<Point> places = world.locate(std::array{id});
    if (places.empty()) return std::nullopt;
    std::optional<Robug> robug = world.takeRobug(places.front());
    if (!robug) return std::nullopt;
    const KeyedDesign& keyed = world.designs()[robug->design];
    return CarriedRobug{std::move(*robug), keyed.design, keyed.key};
}

RobugId dropRobug(World& world, const CarriedRobug& carried) {
    Robug robug = carried.robug;
    const bool isFull = world.population() >= kMaxRobugs;
    if (isFull || world.cell(robug.at) == Cell::Wall || world.hasRobugAt(robug.at)) return 0;
    robug.design = indexOfCarriedDesign(world, carried);
    return world.addRobug(robug);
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
