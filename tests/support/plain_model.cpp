#include "tests/support/plain_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/base/chance.h"
#include "core/rules/heredity.h"
#include "tests/support/plain_mutation.h"

namespace robugs::test {

PlainModel::PlainModel(Playfield start) : field_(std::move(start)) {
    studyDesigns();
    for (const Robug& robug : field_.robugs) robugs_[robug.at] = robug;
    for (int y = 0; y < field_.map.height(); ++y)
        for (int x = 0; x < field_.map.width(); ++x)
            for (const Mark layer : {Mark::A, Mark::B})
                if (includes(field_.marks.at({x, y}), layer))
                    markAges_[{{x, y}, layer}] = field_.marks.ageOf({x, y}, layer);
}

void PlainModel::step() {
    events_.clear();
    intents_.clear();
    fed_.clear();
    owed_.clear();
    totals_.robugTicks += robugs_.size();

    endow();
    think();
    radio();
    mark();
    guns();
    rotators();
    holdBack();
    std::map<RobugId, Point> before;
    for (const auto& [at, robug] : robugs_) before[robug.id] = at;
    thrusters(Facing::Front, Facing::Back);
    thrusters(Facing::Right, Facing::Left);
    tire(before);
    pay();
    split();
    hunger();
    growth();
    objectives();
    ++field_.tick;
    if (field_.tick % 64 == 0) dropUnusedMutants();

    std::ranges::sort(events_);
    field_.robugs.clear();
    for (const auto& [at, robug] : robugs_) field_.robugs.push_back(robug);
    field_.marks = {};
    for (const auto& [mark, age] : markAges_) field_.marks.lay(mark.first, mark.second, age);
}

// 1. Sense and think.

void PlainModel::think() {
    for (auto& [at, robug] : robugs_) {
        const std::vector<bool> acts = outputsOf(robug, robug.memory);
        Intent& intent = intents_[robug.id];
        for (std::size_t i = 0; i < acts.size(); ++i) {
            if (!acts[i]) continue;
            const Part& part = circuits_[robug.design].parts()[i];
            if (part.kind == PartKind::Gun) intent.guns.insert(part.facing);
            if (part.kind == PartKind::Thruster) intent.thrusters.insert(part.facing);
            if (part.kind == PartKind::RotateRight) ++intent.quartersRight;
            if (part.kind == PartKind::RotateLeft) --intent.quartersRight;
            if (info(part.kind).role == PartRole::Effector) intent.deeds.insert(part.kind);
            if (part.kind == PartKind::CallA) intent.calls.insert(0);
            if (part.kind == PartKind::CallB) intent.calls.insert(1);
            if (part.kind == PartKind::CallC) intent.calls.insert(2);
        }
    }
}

std::vector<bool> PlainModel::outputsOf(const Robug& robug, Memory& memory) const {
    const PlainCircuit& circuit = circuits_[robug.design];
    std::vector<bool> byPart(circuit.parts().size());
    for (int part = 0, bit = 0; part < std::ssize(byPart); ++part)
        if (circuit.remembers(part)) byPart[part] = robug.memory.test(bit++);

    std::vector<bool> outputs = circuit.think(byPart, [&](const Part& part, int k) {
        return part.kind == PartKind::Random ? (draw(256 + k / 64, robug.id) >> k % 64 & 1) != 0 : detect(robug, part);
    });

    for (int part = 0, bit = 0; part < std::ssize(byPart); ++part)
        if (circuit.remembers(part)) memory.set(bit++, byPart[part]);
    return outputs;
}

bool PlainModel::detect(const Robug& robug, const Part& detector) const {
    const Heading direction = pointing(robug.heading, detector.facing);
    if (detector.kind == PartKind::Bumper) {
        const auto next = openAhead(robug.at, direction);
        return !next || robugs_.contains(*next);
    }
    if (isLifePart(detector.kind)) return detectInLife(robug, detector.kind, direction);
    if (detector.kind != PartKind::FoodRadar && detector.kind != PartKind::EnemyRadar)
        return detectInArena(robug, detector.kind, direction);
    for (const Point cell : beam(robug, direction)) {
        if (detector.kind == PartKind::FoodRadar && field_.map.at(cell) == Cell::Food) return true;
        if (detector.kind == PartKind::EnemyRadar && robugs_.contains(cell))
            return isEnemy(robug, robugs_.at(cell)) && !isMissedByRadar(robugs_.at(cell));
    }
    return false;
}

std::vector<Point> PlainModel::beam(const Robug& robug, Heading direction) const {
    const Point from = robug.at;
    std::vector<Point> cells;
    for (Point at = from; std::ssize(cells) < chassisOf(robug.design).view;) {
        const auto next = field_.rules.radarThroughWalls ? ahead(at, direction) : openAhead(at, direction);
        if (!next || *next == from) break;
        at = *next;
        cells.push_back(at);
    }
    return cells;
}

bool PlainModel::isEnemy(const Robug& viewer, const Robug& other) const {
    if (viewer.type == RobugType::Independent) return true;
    if (viewer.type == RobugType::Social) return speciesOf(other.design) != speciesOf(viewer.design);
    return other.type != viewer.type;
}

// 2. Guns.

void PlainModel::guns() {
    for (auto& [at, robug] : robugs_) {
        const std::set<Facing>& guns = intents_[robug.id].guns;
        if (!useGuns(robug, static_cast<int>(guns.size()))) continue;
        owed_[robug.id] += field_.rules.shotCost * std::ssize(guns);
        for (const Facing gun : guns)
            field_.missiles.push_back({robug.id, at, pointing(robug.heading, gun), robug.type, robug.isProtected,
                                       robug.design, chassisOf(robug.design).range});
    }

    std::map<Point, std::vector<Blow>> blowsAt;
    std::vector<Missile> flying;
    for (Missile missile : field_.missiles)
        if (fly(missile, blowsAt)) flying.push_back(missile);
    field_.missiles = flying;

    std::map<RobugId, Kill> kills;
    for (const auto& [at, blows] : blowsAt) {
        int damage = 0;
        Missile missile = blows.front().missile;
        for (const Blow& blow : blows) {
            damage += blow.damage;
            // One shooter's missiles come oldest first, so on a tie the last fired counts.
            if (draw(1, blow.missile.shooter) >= draw(1, missile.shooter)) missile = blow.missile;
        }
        const RobugId victim = robugs_.at(at).id;
        const int energy = robugs_.at(at).energy;
        if (isOnlyWounded(robugs_.at(at), damage, missile.shooter)) continue;
        suffer(robugs_.at(at), missile);
        if (!robugs_.contains(at)) kills[victim] = {missile.shooter, at, energy};
    }
    feedKillers(kills);
}

void PlainModel::feedKillers(const std::map<RobugId, Kill>& killsByVictim) {
    std::vector<Birth> births;
    for (const auto& [victim, kill] : killsByVictim) {
        for (auto& [at, shooter] : robugs_) {
            if (shooter.id != kill.shooter) continue;
            if (field_.rules.killsFeed) fed_.insert(shooter.id);
            gain(shooter, kill.energy, field_.rules.killShareThousandths);
            if (field_.rules.foodEnergy != 0) continue;
            if (field_.rules.killsPerChild == 0 || ++shooter.kills < field_.rules.killsPerChild) continue;
            shooter.kills = 0;
            births.push_back({shooter, kill.at, victim});
        }
    }
    giveBirth(births, 6);
}

bool PlainModel::fly(Missile& missile, std::map<Point, std::vector<Blow>>& blows) {
    const auto strikes = [&] {
        if (!robugs_.contains(missile.at) || robugs_.at(missile.at).id == missile.shooter) return false;
        if (const int damage = strike(missile, robugs_.at(missile.at)); damage > 0)
            blows[missile.at].push_back({missile, damage});
        return true;
    };
    if (strikes()) return false;
    for (int i = 0; i < field_.rules.missileSpeed; ++i) {
        const auto next = openAhead(missile.at, missile.heading);
        if (!next) return false;
        missile.at = *next;
        --missile.cellsLeft;
        if (strikes() || missile.cellsLeft == 0) return false;
    }
    return true;
}

void PlainModel::suffer(Robug& robug, const Missile& missile) {
    const Death death = field_.rules.death;
    if (robug.isProtected) {
        events_.push_back({EventKind::Shielded, robug.at, robug.id, missile.shooter});
        return;
    }
    if (death == Death::Dies || death == Death::Food) {
        if (death == Death::Food) field_.map.set(robug.at, Cell::Food);
        remove(robug.at, EventKind::Killed, missile.shooter);
        return;
    }
    events_.push_back({EventKind::Hit, robug.at, robug.id, missile.shooter});
    if (death == Death::Captured) robug.type = missile.type;
    if (death == Death::Converted &&
        (robug.type != missile.type || speciesOf(robug.design) != speciesOf(missile.design))) {
        robug.design = missile.design;
        robug.type = missile.type;
        robug.isProtected = missile.isProtected;
        robug.memory = {};
        intents_[robug.id] = {};
    }
}

// 3. Rotators.

void PlainModel::rotators() {
    for (auto& [at, robug] : robugs_) {
        Intent& intent = intents_[robug.id];
        const Heading heading = turned(robug.heading, intent.quartersRight);
        if (field_.rules.slowTurns && heading != robug.heading) intent.thrusters.clear();
        robug.heading = heading;
    }
}

// 4. Thrusters: one of the two steps.

void PlainModel::thrusters(Facing one, Facing opposite) {
    std::map<Point, Robug> winners;
    for (const auto& [at, robug] : robugs_) {
        const std::set<Facing>& active = intents_[robug.id].thrusters;
        if (active.contains(one) == active.contains(opposite)) continue;
        const auto wanted = openAhead(at, pointing(robug.heading, active.contains(one) ? one : opposite));
        if (!wanted || robugs_.contains(*wanted)) continue;
        Robug& winner = winners.emplace(*wanted, robug).first->second;
        if (draw(2, robug.id) > draw(2, winner.id)) winner = robug;
    }

    std::vector<Birth> births;
    for (const auto& [to, robug] : winners) {
        robugs_.erase(robug.at);
        robugs_[to] = robug;
        robugs_[to].at = to;
        owed_[robug.id] += field_.rules.moveCost;
        if (field_.map.at(to) != Cell::Food) continue;
        field_.map.set(to, Cell::Empty);
        if (!field_.rules.armedGraze && isArmed(robug)) continue;
        fed_.insert(robug.id);
        events_.push_back({EventKind::Ate, to, robug.id, 0});
        ++totals_.eaten;
        gain(robugs_[to], field_.rules.foodEnergy, isArmed(robug) ? field_.rules.armedShareThousandths : 1000);
        if (field_.rules.foodEnergy == 0) births.push_back({robug, robug.at, robug.id});
    }
    giveBirth(births, 3);
}

bool PlainModel::isArmed(const Robug& robug) const {
    return std::ranges::count(circuits_[robug.design].parts(), PartKind::Gun, &Part::kind) > 0;
}

void PlainModel::giveBirth(std::vector<Birth> births, int purposeOfRoom) {
    if (!field_.rules.births) return;
    const auto room = std::max<std::ptrdiff_t>(0, field_.rules.maxRobugs - std::ssize(robugs_));
    std::ranges::sort(births, std::greater(), [&](const Birth& birth) { return draw(purposeOfRoom, birth.key); });
    keepSupplied(births);
    births.resize(std::min(room, std::ssize(births)));
    std::ranges::sort(births, {}, &Birth::key);
    for (const auto& [parent, at, key] : births) {
        Robug child{field_.nextId++, at, parent.heading, parent.type, parent.isProtected, parent.design};
        if (field_.rules.randomBirthHeading)
            child.heading = turned(child.heading, static_cast<int>(draw(4, child.id) % 4));
        if (static_cast<int>(draw(7, child.id) % 1000) < field_.rules.mutationThousandths) mutate(child);
        if (field_.rules.foodEnergy != 0) {
            child.energy = parent.energy / 2;
            robugs_.at(parent.at).energy -= child.energy;
        }
        robugs_[at] = child;
        field_.map.set(at, Cell::Empty);
        fed_.insert(child.id);
        events_.push_back({EventKind::Born, at, child.id, parent.id});
        ++totals_.births;
    }
}

void PlainModel::mutate(Robug& child) {
    const std::string chassis = field_.designs[child.design].chassis;
    DesignPtr mutant = plainMutantOf(field_.designOf(child), field_.rules, draw(8, child.id));
    if (!mutant) return;
    child.design = static_cast<DesignIndex>(field_.designs.size());
    field_.designs.push_back(
        {unusedKey(field_.designs, fmt::format("mutant-{}", child.id)), std::move(mutant), true, chassis});
    studyDesigns();
}

void PlainModel::dropUnusedMutants() {
    std::vector<DesignIndex*> uses;
    for (auto& [at, robug] : robugs_) uses.push_back(&robug.design);
    for (Missile& missile : field_.missiles) uses.push_back(&missile.design);
    for (auto design = static_cast<DesignIndex>(field_.designs.size()); design-- > 0;) {
        const bool isUsed = std::ranges::any_of(uses, [&](const DesignIndex* use) { return *use == design; });
        if (isUsed || !field_.designs[design].isMutant) continue;
        field_.designs.erase(field_.designs.begin() + design);
        for (DesignIndex* use : uses) *use -= *use > design ? 1 : 0;
    }
    circuits_.clear();
    studyDesigns();
}

void PlainModel::studyDesigns() {
    while (circuits_.size() < field_.designs.size())
        circuits_.emplace_back(field_.designs[circuits_.size()].design->circuit());
    species_.clear();
}

int PlainModel::speciesOf(DesignIndex design) const {
    if (species_.empty()) {
        std::vector<const Circuit*> circuits;
        for (const KeyedDesign& keyed : field_.designs) circuits.push_back(&keyed.design->circuit());
        species_ = plainSpecies(circuits);
    }
    return species_[design];
}

// 5. Hunger.

void PlainModel::hunger() {
    if (field_.rules.starveAfter == 0) return;
    std::vector<Point> starved;
    for (auto& [at, robug] : robugs_) {
        robug.hunger = fed_.contains(robug.id) ? 0 : robug.hunger + 1;
        const std::int64_t thousandths =
            1000 + field_.rules.upkeepThousandths * std::ssize(circuits_[robug.design].parts());
        if (robug.hunger * thousandths >= field_.rules.starveAfter * std::int64_t{1000}) starved.push_back(at);
    }
    for (const Point at : starved) remove(at, EventKind::Starved, 0);
}

// 6. Growth.

void PlainModel::growth() {
    const std::uint64_t m = field_.rules.foodGrowthThousandths;
    const std::uint64_t u = field_.tick % 1000;
    const std::uint64_t width = field_.map.width();
    for (std::uint64_t i = 0; i < (u + 1) * m / 1000 - u * m / 1000; ++i) {
        const std::uint64_t number = draw(5, i) % (width * field_.map.height());
        const Point at{static_cast<int>(number % width), static_cast<int>(number / width)};
        if (field_.map.at(at) == Cell::Empty && !robugs_.contains(at) && bearsFood(at, i))
            field_.map.set(at, Cell::Food);
    }
}

// What the phases share.

void PlainModel::remove(Point at, EventKind why, RobugId shooter) {
    events_.push_back({why, at, robugs_.at(at).id, shooter});
    ++totals_.deaths;
    robugs_.erase(at);
}

std::optional<Point> PlainModel::ahead(Point from, Heading direction) const {
    const Map& map = field_.map;
    const Point to = from + unitStep(direction);
    if (map.contains(to)) return to;
    if (field_.rules.edges == Edges::Wall) return std::nullopt;
    return Point{(to.x + map.width()) % map.width(), (to.y + map.height()) % map.height()};
}

std::optional<Point> PlainModel::openAhead(Point from, Heading direction) const {
    const auto to = ahead(from, direction);
    return to && field_.map.at(*to) != Cell::Wall ? to : std::nullopt;
}

std::uint64_t PlainModel::draw(int purpose, std::uint64_t key) const {
    return mix(mix(mix(field_.seed + kGolden * purpose) + kGolden * field_.tick) + kGolden * key);
}

}  // namespace robugs::test
