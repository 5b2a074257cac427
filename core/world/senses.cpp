#include "core/world/senses.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "core/arena/formulas.h"
#include "core/base/chance.h"
#include "core/world/world.h"

namespace robugs {
namespace {

// A `sight` is a World, or anything that answers as one does.

template <class Sight>
bool isEnemyOf(const Sight& sight, const Robug& robug, const Robug& other) {
    if (robug.type == RobugType::Independent) return true;
    if (robug.type != RobugType::Social) return other.type != robug.type;
    return sight.designs()[other.design].design->species() != sight.designs()[robug.design].design->species();
}

template <class Sight>
const Chassis* chassisInSight(const Sight& sight, const Robug& robug) {
    return sight.arena().findChassis(sight.designs()[robug.design].chassis);
}

template <class Sight>
bool seesEnemy(const Sight& sight, const Robug& robug, const Robug& other) {
    const Draw cover(sight.seed(), sight.tick(), Purpose::Cover);
    return isEnemyOf(sight, robug, other) &&
           !isHidden(other.id, sight.arena().ground.at(other.at).terrain, other.condition, cover);
}

template <class Sight>
Reading feelMissile(const Sight& sight, const Robug& robug, Heading side) {
    const Rect bounds = sight.bounds();
    std::vector<Missile> coming = sight.missilesInLine(robug.at, turned(side, 2));
    std::erase_if(coming, [&](const Missile& missile) { return missile.shooter == robug.id; });
    Reading reading;
    for (Point p = robug.at; !coming.empty();) {
        // A missile above another robug hits that one, unless that is its shooter.
        const auto other = p == robug.at ? decltype(sight.robugAt(p))() : sight.robugAt(p);
        for (const Missile& missile : coming)
            if (missile.at == p && missile.cellsLeft >= std::ssize(reading.cells) &&
                (!other || other->id == missile.shooter))
                return {true, reading.cells};
        p = p + unitStep(side);
        if (!bounds.contains(p) && sight.rules().edges == Edges::Wall) break;
        p = {(p.x + bounds.width()) % bounds.width(), (p.y + bounds.height()) % bounds.height()};
        if (other || p == robug.at || sight.cell(p) == Cell::Wall) break;
        reading.cells.push_back(p);
    }
    return {};
}

template <class Sight>
Reading readBeam(const Sight& sight, const Robug& robug, PartKind kind, Facing facing) {
    const Rect bounds = sight.bounds();
    const Rules& rules = sight.rules();
    const Point step = unitStep(pointing(robug.heading, facing));
    const bool isBumper = kind == PartKind::Bumper;

    Reading reading;
    Point p = robug.at;
    for (int left = isBumper ? 1 : radarRange(chassisInSight(sight, robug), rules); left > 0; --left) {
        p = p + step;
        if (!bounds.contains(p) && rules.edges == Edges::Wall) return {isBumper, reading.cells};
        p = {(p.x + bounds.width()) % bounds.width(), (p.y + bounds.height()) % bounds.height()};
        if (p == robug.at) break;
        reading.cells.push_back(p);

        const Cell cell = sight.cell(p);
        const auto other = sight.robugAt(p);
        if (isBumper) return {cell == Cell::Wall || other, reading.cells};
        if (cell == Cell::Wall && !rules.radarThroughWalls) break;
        if (kind == PartKind::FoodRadar && cell == Cell::Food) return {true, reading.cells};
        if (kind == PartKind::EnemyRadar && other) return {seesEnemy(sight, robug, *other), reading.cells};
        if (kind == PartKind::FriendRadar && other) return {!isEnemyOf(sight, robug, *other), reading.cells};
    }
    return reading;
}

template <class Sight>
Reading readDetector(const Sight& sight, const Robug& robug, PartKind kind, Facing facing) {
    const Heading side = pointing(robug.heading, facing);
    const auto hasSide = [side](unsigned headings) { return Reading{(headings >> static_cast<int>(side) & 1) != 0}; };
    if (!info(kind).directed)
        return {readStatus(kind, sight.arena(), chassisInSight(sight, robug), robug.at, robug.type, robug.condition)};
    if (kind == PartKind::MissileSensor) return feelMissile(sight, robug, side);
    if (kind == PartKind::HitSensor) return hasSide(robug.condition.hitFrom);
    if (kind == PartKind::Compass) return hasSide(objectiveHeadings(sight.arena(), robug.at, robug.type));
    return readBeam(sight, robug, kind, facing);
}

template <class Sight>
Signals traceCircuit(const Sight& sight, const Robug& robug) {
    const Netlist& netlist = sight.designs()[robug.design].design->netlist();
    std::map<std::pair<PartKind, Facing>, bool> known;
    return evaluate(netlist, robug.memory, [&](int index) {
        const Netlist::Node& node = netlist.nodes[index];
        if (node.kind == PartKind::Input) return false;
        if (node.kind == PartKind::Random) {
            const Draw draw(sight.seed(), sight.tick(), Purpose::RandomPart, node.randomBit / 64);
            return (draw(robug.id) >> node.randomBit % 64 & 1) != 0;
        }
        const auto [entry, isNew] = known.try_emplace({node.kind, node.facing});
        if (isNew) entry->second = readDetector(sight, robug, node.kind, node.facing).value;
        return entry->second;
    });
}

}  // namespace

struct Senses::Sight {
    const Senses& senses;

    std::uint64_t seed() const { return senses.playfield_.seed; }
    std::uint64_t tick() const { return senses.playfield_.tick; }
    Rect bounds() const { return senses.playfield_.map.bounds(); }
    const Rules& rules() const { return senses.playfield_.rules; }
    const std::vector<KeyedDesign>& designs() const { return senses.playfield_.designs; }
    const Arena& arena() const { return senses.playfield_.arena; }
    std::vector<Missile> missilesInLine(Point through, Heading heading) const {
        std::vector<Missile> found;
        std::ranges::copy_if(senses.playfield_.missiles, std::back_inserter(found),
                             [&](const Missile& missile) { return missile.fliesAlong(through, heading); });
        return found;
    }
    Cell cell(Point p) const { return senses.playfield_.map.at(p); }
    const Robug* robugAt(Point p) const {
        return p.y == senses.robug_.at.y ? senses.inRow_[p.x] : senses.inColumn_[p.y];
    }
};

Senses::Senses(const Playfield& playfield, const Robug& robug)
    : playfield_(playfield), robug_(robug), inRow_(playfield.map.width()), inColumn_(playfield.map.height()) {
    for (const Robug& other : playfield.robugs) {
        if (other.at.y == robug.at.y) inRow_[other.at.x] = &other;
        if (other.at.x == robug.at.x) inColumn_[other.at.y] = &other;
    }
}

Reading Senses::read(PartKind kind, Facing facing) const {
    return readDetector(Sight{*this}, robug_, kind, facing);
}

Signals Senses::trace() const {
    return traceCircuit(Sight{*this}, robug_);
}

std::optional<bool> WireSample::valueOf(std::string_view wire) const {
    const std::optional<int> node = design ? design->netlist().find(wire) : std::nullopt;
    return node ? std::optional<bool>(values[*node]) : std::nullopt;
}

WireSample sampleWires(const Playfield& playfield, RobugId id) {
    const Robug* robug = playfield.findRobug(id);
    if (robug == nullptr) return {};
    return {playfield.designs[robug->design].design, Senses(playfield, *robug).trace().values};
}

WireSample sampleWires(const World& world, RobugId id) {
    const std::vector<Point> places = world.locate(std::array{id});
    const std::optional<Robug> robug = places.empty() ? std::nullopt : world.robugAt(places.front());
    if (!robug) return {};
    return {world.designs()[robug->design].design, traceCircuit(world, *robug).values};
}

}  // namespace robugs
