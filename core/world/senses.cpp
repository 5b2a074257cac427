#include "core/world/senses.h"

#include <map>

#include "core/base/chance.h"

namespace robugs {

Senses::Senses(const Playfield& playfield, const Robug& robug)
    : playfield_(playfield), robug_(robug), inRow_(playfield.map.width()), inColumn_(playfield.map.height()) {
    for (const Robug& other : playfield.robugs) {
        if (other.at.y == robug.at.y) inRow_[other.at.x] = &other;
        if (other.at.x == robug.at.x) inColumn_[other.at.y] = &other;
    }
}

const Robug* Senses::robugAt(Point p) const {
    return p.y == robug_.at.y ? inRow_[p.x] : inColumn_[p.y];
}

bool Senses::isEnemy(const Robug& other) const {
    if (robug_.type == RobugType::Independent) return true;
    if (robug_.type != RobugType::Social) return other.type != robug_.type;
    return playfield_.designOf(other).species() != playfield_.designOf(robug_).species();
}

Reading Senses::read(PartKind kind, Facing facing) const {
    const Map& map = playfield_.map;
    const Rules& rules = playfield_.rules;
    const Point step = unitStep(pointing(robug_.heading, facing));
    const bool isBumper = kind == PartKind::Bumper;

    Reading reading;
    Point p = robug_.at;
    for (int left = isBumper ? 1 : rules.radarRange; left > 0; --left) {
        p = p + step;
        if (!map.contains(p) && rules.edges == Edges::Wall) return {isBumper, reading.cells};
        p = {(p.x + map.width()) % map.width(), (p.y + map.height()) % map.height()};
        if (p == robug_.at) break;
        reading.cells.push_back(p);

        const Cell cell = map.at(p);
        const Robug* other = robugAt(p);
        if (isBumper) return {cell == Cell::Wall || other != nullptr, reading.cells};
        if (cell == Cell::Wall && !rules.radarThroughWalls) break;
        if (kind == PartKind::FoodRadar && cell == Cell::Food) return {true, reading.cells};
        if (kind == PartKind::EnemyRadar && other != nullptr) return {isEnemy(*other), reading.cells};
    }
    return reading;
}

Signals Senses::trace() const {
    const Netlist& netlist = playfield_.designOf(robug_).netlist();
    std::map<std::pair<PartKind, Facing>, bool> known;
    return evaluate(netlist, robug_.memory, [&](int index) {
        const Netlist::Node& node = netlist.nodes[index];
        if (node.kind == PartKind::Input) return false;
        if (node.kind == PartKind::Random) {
            const Draw draw(playfield_.seed, playfield_.tick, Purpose::RandomPart, node.randomBit / 64);
            return (draw(robug_.id) >> node.randomBit % 64 & 1) != 0;
        }
        const auto [entry, isNew] = known.try_emplace({node.kind, node.facing});
        if (isNew) entry->second = read(node.kind, node.facing).value;
        return entry->second;
    });
}

}  // namespace robugs
