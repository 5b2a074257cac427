#include "core/analysis/motion.h"

#include <optional>

#include "core/arena/formulas.h"

namespace robugs {
namespace {

/// Nothing if a wall or a walled edge is there.
std::optional<Point> openNeighbour(const Playfield& playfield, Point from, Heading heading) {
    const Map& map = playfield.map;
    Point p = from + unitStep(heading);
    if (!map.contains(p) && playfield.rules.edges == Edges::Wall) return std::nullopt;
    p = {(p.x + map.width()) % map.width(), (p.y + map.height()) % map.height()};
    return map.at(p) == Cell::Wall ? std::nullopt : std::optional(p);
}

bool hasRivalFor(const Playfield& playfield, const Robug& robug, Point cell) {
    for (int quarters = 0; quarters < 4; ++quarters) {
        const std::optional<Point> p = openNeighbour(playfield, cell, turned(Heading::North, quarters));
        if (p && *p != robug.at && playfield.robugAt(*p) != nullptr) return true;
    }
    return false;
}

}  // namespace

Motion::Motion(const Netlist& netlist, const std::vector<bool>& values) {
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i) {
        if (!values[i]) continue;
        const Netlist::Node& node = netlist.nodes[i];
        if (node.kind == PartKind::RotateRight) quarters = (quarters + 1) % 4;
        if (node.kind == PartKind::RotateLeft) quarters = (quarters + 3) % 4;
        if (node.kind == PartKind::Thruster) thrusts[static_cast<int>(node.facing)] = true;
    }
}

Obstacle findObstacle(const Playfield& playfield, const Robug& robug, const Motion& motion, Facing facing) {
    if (orPlain(playfield.chassisOf(robug.design)).pace == 0) return Obstacle::Immobile;
    if (robug.condition.strain >= kFullPace) return Obstacle::Strain;
    if (playfield.rules.slowTurns && motion.quarters != 0) return Obstacle::SlowTurn;
    const Heading heading = turned(robug.heading, motion.quarters);
    const bool isSideways = facing == Facing::Left || facing == Facing::Right;
    const bool takesOneStep = playfield.rules.oneStep;
    if (takesOneStep && !isSideways && (motion.drives(Facing::Left) || motion.drives(Facing::Right)))
        return Obstacle::OneStep;
    Point from = robug.at;
    // The step forward or back comes first.
    for (const Facing first : {Facing::Front, Facing::Back}) {
        if (!isSideways || takesOneStep || !motion.drives(first)) continue;
        const std::optional<Point> next = openNeighbour(playfield, from, pointing(heading, first));
        if (!next || playfield.robugAt(*next) != nullptr) continue;
        if (hasRivalFor(playfield, robug, *next)) return Obstacle::None;
        from = *next;
    }
    const std::optional<Point> target = openNeighbour(playfield, from, pointing(heading, facing));
    if (!target) return Obstacle::Wall;
    if (playfield.robugAt(*target) == nullptr) return Obstacle::None;
    return isSideways ? Obstacle::PassingRobug : Obstacle::Robug;
}

}  // namespace robugs
