// The members of PlainModel that follow docs/life.md.

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "tests/support/plain_model.h"

namespace robugs::test {

bool PlainModel::detectInLife(const Robug& robug, PartKind detector, Heading direction) const {
    const Rules& rules = field_.rules;
    const auto has = [&](std::optional<Point> cell, Mark layer) { return cell && markAges_.contains({*cell, layer}); };
    switch (detector) {
    case PartKind::Hungry: {
        const std::int64_t felt =
            robug.hunger * (1000 + rules.upkeepThousandths * std::ssize(circuits_[robug.design].parts()));
        return (rules.foodEnergy != 0 && robug.energy != 0 && 2 * robug.energy < rules.childEnergy) ||
               (rules.starveAfter != 0 && 2 * felt > rules.starveAfter * std::int64_t{1000});
    }
    case PartKind::OnMarkA: return has(robug.at, Mark::A);
    case PartKind::OnMarkB: return has(robug.at, Mark::B);
    case PartKind::MarkSensorA: return has(ahead(robug.at, direction), Mark::A);
    case PartKind::MarkSensorB: return has(ahead(robug.at, direction), Mark::B);
    default: throw std::logic_error("the plain model lacks a detector");
    }
}

void PlainModel::endow() {
    if (field_.rules.foodEnergy == 0) return;
    for (auto& [at, robug] : robugs_)
        if (robug.energy == 0) robug.energy = field_.rules.childEnergy - field_.rules.childEnergy / 2;
}

void PlainModel::mark() {
    if (const int life = field_.rules.markLife; life != 0) {
        for (auto& [mark, age] : markAges_) ++age;
        std::erase_if(markAges_, [life](const auto& entry) { return entry.second >= life; });
    }
    for (const auto& [at, robug] : robugs_) {
        const std::set<PartKind>& deeds = intents_[robug.id].deeds;
        const auto use = [&, cell = at](Mark layer, PartKind pen, PartKind eraser) {
            if (deeds.contains(pen) && !deeds.contains(eraser)) markAges_[{cell, layer}] = 0;
            if (deeds.contains(eraser) && !deeds.contains(pen)) markAges_.erase({cell, layer});
        };
        use(Mark::A, PartKind::MarkA, PartKind::EraseA);
        use(Mark::B, PartKind::MarkB, PartKind::EraseB);
    }
}

void PlainModel::gain(Robug& robug, std::int64_t energy, int thousandths) const {
    if (field_.rules.foodEnergy == 0) return;
    robug.energy = static_cast<int>(std::min<std::int64_t>(robug.energy + energy * thousandths / 1000, 1'000'000'000));
}

void PlainModel::pay() {
    if (field_.rules.foodEnergy == 0) return;
    std::vector<Point> spent;
    for (auto& [at, robug] : robugs_) {
        const std::int64_t m = field_.rules.partCostThousandths * std::ssize(circuits_[robug.design].parts());
        const auto u = static_cast<std::int64_t>(field_.tick % 1000);
        const std::int64_t cost = field_.rules.livingCost + (u + 1) * m / 1000 - u * m / 1000 + owed_[robug.id];
        if (cost >= robug.energy)
            spent.push_back(at);
        else
            robug.energy -= static_cast<int>(cost);
    }
    for (const Point at : spent) remove(at, EventKind::Starved, 0);
}

void PlainModel::split() {
    if (field_.rules.foodEnergy == 0) return;
    std::map<Point, Robug> parents;
    for (const auto& [at, robug] : robugs_) {
        if (robug.energy < field_.rules.childEnergy) continue;
        for (const Facing side : {Facing::Back, Facing::Left, Facing::Right, Facing::Front}) {
            const auto cell = ahead(at, pointing(robug.heading, side));
            if (!cell || field_.map.at(*cell) != Cell::Empty || robugs_.contains(*cell)) continue;
            Robug& parent = parents.emplace(*cell, robug).first->second;
            if (draw(12, robug.id) > draw(12, parent.id)) parent = robug;
            break;
        }
    }
    std::vector<Birth> births;
    for (const auto& [cell, parent] : parents) births.push_back({parent, cell, parent.id});
    giveBirth(births, 3);
}

bool PlainModel::bearsFood(Point at, std::uint64_t attempt) const {
    const Soil soil = field_.arena.ground.at(at).soil;
    if (soil == Soil::Plain && field_.arena.ground.hasSoil()) return false;
    const std::uint64_t period = field_.rules.seasonPeriod;
    if (period == 0) return true;
    const auto now = static_cast<int>(field_.tick % period * 8000 / period);
    const auto distanceTo = [now](int height) {
        return std::min(std::abs(now - height), 8000 - std::abs(now - height));
    };
    int chance = 1000 - field_.rules.seasonDepthThousandths * distanceTo(3000) / 4000;
    if (soil == Soil::Spring) chance = 1000 - distanceTo(1000) / 2;
    if (soil == Soil::Summer) chance = 1000 - distanceTo(3000) / 2;
    if (soil == Soil::Autumn) chance = 1000 - distanceTo(5000) / 2;
    if (soil == Soil::Winter) chance = 1000 - distanceTo(7000) / 2;
    return static_cast<int>(draw(13, attempt) % 1000) < chance;
}

}  // namespace robugs::test
