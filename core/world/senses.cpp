#include "core/world/senses.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "core/engine/readings.h"
#include "core/world/world.h"

namespace robugs {
namespace {

using engine::Finding;
using engine::Sighting;

/// One robug, as engine/readings.h asks about it. `Sight` is a World, or anything that answers as one does.
template <class Sight>
class Onlooker {
public:
    Onlooker(const Sight& sight, const Robug& robug) : sight_(sight), robug_(robug) {}

    const Rules& rules() const { return sight_.rules(); }
    const Arena& arena() const { return sight_.arena(); }
    Point at() const { return robug_.at; }
    Terrain terrain() const { return arena().ground.at(at()).terrain; }
    RobugType type() const { return robug_.type; }
    const Chassis* chassis() const { return arena().findChassis(sight_.designs()[robug_.design].chassis); }
    std::size_t parts() const { return sight_.designs()[robug_.design].design->partCount(); }
    Mark marksHere() const { return sight_.marks().at(at()); }
    std::optional<Mark> marksToward(Heading side) const {
        const std::optional<Point> cell = next(at(), side);
        return cell ? std::optional(sight_.marks().at(*cell)) : std::nullopt;
    }
    template <Counter Which>
    int count() const {
        return info(Which).get(robug_);
    }

    Sighting look(Heading side, int range, engine::Sought sought, bool passesWalls) const {
        int cells = 0;
        for (std::optional<Point> p = at(); cells < range;) {
            p = next(*p, side);
            if (!p) return {Sighting::Of::Edge, cells};
            if (p == at()) break;
            ++cells;
            const Cell cell = sight_.cell(*p);
            if (cell == Cell::Wall && !passesWalls) return {Sighting::Of::Wall, cells};
            if (sought == engine::Sought::Food && cell == Cell::Food) return {Sighting::Of::Food, cells};
            if (const auto other = sight_.robugAt(*p); other && sought != engine::Sought::Food)
                return {sought == engine::Sought::Robug ? judge(*other) : Sighting::Of::Robug, cells};
        }
        return {Sighting::Of::Nothing, cells};
    }

    Finding missileFrom(Heading side) const {
        std::vector<Missile> coming = sight_.missilesInLine(at(), turned(side, 2));
        std::erase_if(coming, [&](const Missile& missile) { return missile.shooter == robug_.id; });
        int cells = 0;
        for (std::optional<Point> p = at(); !coming.empty(); ++cells) {
            // A missile above another robug hits that one, unless that is its shooter.
            const auto other = p == at() ? decltype(sight_.robugAt(*p))() : sight_.robugAt(*p);
            for (const Missile& missile : coming)
                if (missile.at == p && missile.cellsLeft >= cells && (!other || other->id == missile.shooter))
                    return {true, cells};
            p = next(*p, side);
            if (other || !p || p == at() || sight_.cell(*p) == Cell::Wall) break;
        }
        return {};
    }

    Reading read(PartKind kind, Facing facing) const {
        const Heading side = pointing(robug_.heading, facing);
        const Finding finding = engine::readDetector(kind, *this, side);
        Reading reading{finding.value};
        for (Point p = at(); std::ssize(reading.cells) < finding.cells;) reading.cells.push_back(p = *next(p, side));
        return reading;
    }

private:
    /// Nothing beyond a walled edge.
    std::optional<Point> next(Point from, Heading side) const {
        const Rect bounds = sight_.bounds();
        const Point p = from + unitStep(side);
        if (!bounds.contains(p) && rules().edges == Edges::Wall) return std::nullopt;
        return Point{(p.x + bounds.width()) % bounds.width(), (p.y + bounds.height()) % bounds.height()};
    }

    Sighting::Of judge(const Robug& other) const {
        const auto speciesOf = [&](const Robug& robug) { return sight_.designs()[robug.design].design->species(); };
        if (type() == RobugType::Social ? speciesOf(other) == speciesOf(robug_)
                                        : isTeam(type()) && other.type == type())
            return Sighting::Of::Friend;
        const Draw cover(sight_.seed(), sight_.tick(), Purpose::Cover);
        return isHidden(other.id, arena().ground.at(other.at).terrain, other.condition.exposed, cover)
                   ? Sighting::Of::HiddenEnemy
                   : Sighting::Of::Enemy;
    }

    const Sight& sight_;
    const Robug& robug_;
};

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
        if (isNew) entry->second = Onlooker(sight, robug).read(node.kind, node.facing).value;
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
    const Marks& marks() const { return senses.playfield_.marks; }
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
    return Onlooker(Sight{*this}, robug_).read(kind, facing);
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
