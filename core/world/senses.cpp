#include "core/world/senses.h"

#include <array>
#include <map>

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
Reading readDetector(const Sight& sight, const Robug& robug, PartKind kind, Facing facing) {
    const Rect bounds = sight.bounds();
    const Rules& rules = sight.rules();
    const Point step = unitStep(pointing(robug.heading, facing));
    const bool isBumper = kind == PartKind::Bumper;

    Reading reading;
    Point p = robug.at;
    for (int left = isBumper ? 1 : rules.radarRange; left > 0; --left) {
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
        if (kind == PartKind::EnemyRadar && other) return {isEnemyOf(sight, robug, *other), reading.cells};
    }
    return reading;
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
