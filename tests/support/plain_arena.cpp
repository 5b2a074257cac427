// The members of PlainModel that follow docs/arena.md.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "core/base/chance.h"
#include "tests/support/plain_model.h"

namespace robugs::test {
namespace {

// Open, road, grass, bushes, forest and building.
constexpr std::array kPlainMoveCost{1, 1, 1, 3, 4, 1};
constexpr std::array kPlainDefence{0, 0, 0, 5, 10, 10};
constexpr std::array kPlainCover{0, 0, 20, 60, 80, 70};

std::size_t terrainAt(const Playfield& field, Point at) {
    return static_cast<std::size_t>(field.arena.ground.at(at).terrain);
}

template <class Wanted>
std::vector<Point> cellsWhere(const Playfield& field, const Wanted& wanted) {
    std::vector<Point> cells;
    for (int y = 0; y < field.arena.ground.extent().bottom; ++y)
        for (int x = 0; x < field.arena.ground.extent().right; ++x)
            if (wanted(field.arena.ground.at({x, y}))) cells.push_back({x, y});
    return cells;
}

template <class Score>
std::optional<RobugType> bestAlone(const std::map<RobugType, Score>& scores) {
    for (const auto& [team, score] : scores) {
        const auto isAsGood = [own = score](const auto& other) { return other.second >= own; };
        if (std::ranges::count_if(scores, isAsGood) == 1) return team;
    }
    return std::nullopt;
}

}  // namespace

Chassis PlainModel::chassisOf(DesignIndex design) const {
    Chassis chassis = field_.chassisOf(design) != nullptr ? *field_.chassisOf(design) : Chassis();
    if (chassis.range == 0) chassis.range = field_.rules.missileRange;
    if (chassis.view == 0) chassis.view = field_.rules.radarRange;
    return chassis;
}

bool PlainModel::detectInArena(const Robug& robug, PartKind detector, Heading direction) const {
    const auto hears = [&](int channel) {
        return isTeam(robug.type) && (field_.arena.teams[teamNumber(robug.type)].radio >> channel & 1) != 0;
    };
    switch (detector) {
    case PartKind::FriendRadar:
        for (const Point cell : beam(robug, direction))
            if (robugs_.contains(cell)) return !isEnemy(robug, robugs_.at(cell));
        return false;
    case PartKind::MissileSensor:
        return std::ranges::any_of(field_.missiles, [&](const Missile& missile) {
            return missile.heading == turned(direction, 2) && isComingAt(missile, robug);
        });
    case PartKind::HitSensor: return (robug.condition.hitFrom >> static_cast<int>(direction) & 1) != 0;
    case PartKind::Compass: return objectiveLies(robug, direction);
    case PartKind::InCover: return kPlainCover[terrainAt(field_, robug.at)] >= 50;
    case PartKind::Hurt: return 2 * robug.condition.damage >= chassisOf(robug.design).hitPoints;
    case PartKind::GunReady: return robug.condition.reload == 0;
    case PartKind::HearA: return hears(0);
    case PartKind::HearB: return hears(1);
    case PartKind::HearC: return hears(2);
    default: throw std::logic_error("the plain model lacks a detector");
    }
}

bool PlainModel::isMissedByRadar(const Robug& robug) const {
    return robug.condition.exposed == 0 &&
           static_cast<int>(draw(9, robug.id) % 100) < kPlainCover[terrainAt(field_, robug.at)];
}

bool PlainModel::isComingAt(Missile missile, const Robug& robug) const {
    if (missile.shooter == robug.id) return false;
    if (missile.at == robug.at) return true;
    if (robugs_.contains(missile.at) && robugs_.at(missile.at).id != missile.shooter) return false;
    for (const Point start = missile.at; missile.cellsLeft > 0; --missile.cellsLeft) {
        const auto next = openAhead(missile.at, missile.heading);
        if (!next || *next == start) return false;
        if (robugs_.contains(*next)) return *next == robug.at;
        missile.at = *next;
    }
    return false;
}

bool PlainModel::objectiveLies(const Robug& robug, Heading direction) const {
    const auto liesThatWay = [&](Point goal) {
        return (goal.x - robug.at.x) * unitStep(direction).x + (goal.y - robug.at.y) * unitStep(direction).y > 0;
    };
    std::vector<VictoryLocation> goals = field_.arena.locations;
    std::erase_if(goals, [&](const VictoryLocation& location) { return location.holder == robug.type; });
    if (goals.empty()) {
        const std::vector<Point> hill = cellsWhere(field_, [](Plot plot) { return plot.zone == Zone::Hill; });
        if (!hill.empty()) return std::ranges::all_of(hill, liesThatWay);
        goals = field_.arena.locations;
    }
    const auto distance = [&](const VictoryLocation& goal) {
        return std::abs(goal.at.x - robug.at.x) + std::abs(goal.at.y - robug.at.y);
    };
    return std::ranges::any_of(goals, [&](const VictoryLocation& goal) {
        return distance(goal) == distance(std::ranges::min(goals, {}, distance)) && liesThatWay(goal.at);
    });
}

void PlainModel::radio() {
    for (TeamState& team : field_.arena.teams) team.radio = 0;
    for (const auto& [at, robug] : robugs_)
        for (const int channel : intents_[robug.id].calls)
            if (isTeam(robug.type))
                field_.arena.teams[teamNumber(robug.type)].radio |= static_cast<std::uint8_t>(1 << channel);
}

bool PlainModel::useGuns(Robug& robug, int directions) {
    Condition& condition = robug.condition;
    const bool fires = directions > 0 && condition.reload == 0;
    condition.hitFrom = 0;
    if (condition.exposed > 0) --condition.exposed;
    if (condition.reload > 0) --condition.reload;
    if (!fires) return false;

    const Chassis chassis = chassisOf(robug.design);
    int spent = condition.spent + directions * chassis.shots;
    int reload = field_.rules.reloadTime;
    if (chassis.ammunition != 0 && spent >= chassis.ammunition) reload = std::max(reload, chassis.refill);
    if (spent >= chassis.ammunition) spent = 0;
    condition.spent = static_cast<std::uint8_t>(spent);
    condition.reload = static_cast<std::uint8_t>(reload);
    if (field_.arena.ground.hasTerrain()) condition.exposed = static_cast<std::uint8_t>(field_.rules.exposure);
    return true;
}

int PlainModel::strike(const Missile& missile, Robug& robug) {
    const Chassis gun = chassisOf(missile.design);
    const Chassis target = chassisOf(robug.design);
    const int distance = std::max(1, gun.range - missile.cellsLeft);
    int accuracy = gun.accuracy;
    bool hasGun = false;
    for (const Graph::Node& node : field_.designs[missile.design].design->graph().nodes)
        if (node.kind == PartKind::Gun && std::exchange(hasGun, true) && !gun.key.empty())
            accuracy -= field_.rules.gunWeight;
    std::int64_t chance =
        std::int64_t{10'000} * std::max(0, accuracy - target.defence - kPlainDefence[terrainAt(field_, robug.at)]);
    for (int cell = 2; cell <= distance && !gun.key.empty(); ++cell)
        chance = chance * field_.rules.accuracyFalloffThousandths / 1000;

    int damage = 0;
    for (int shot = 0; shot < gun.shots; ++shot) {
        const std::uint64_t key =
            mix(mix(missile.shooter) + robug.id) + 16 * static_cast<std::uint64_t>(distance) + shot;
        if (static_cast<std::int64_t>(draw(10, key) % 1'000'000) >= chance) continue;
        const int least = target.isHard ? gun.hardDamageMin : gun.softDamageMin;
        const int most = target.isHard ? gun.hardDamageMax : gun.softDamageMax;
        damage += least + static_cast<int>(draw(11, key) % (most - least + 1));
        if (std::ranges::count(circuits_[robug.design].parts(), PartKind::HitSensor, &Part::kind) > 0)
            robug.condition.hitFrom |= static_cast<std::uint8_t>(1 << static_cast<int>(turned(missile.heading, 2)));
    }
    return damage;
}

bool PlainModel::isOnlyWounded(Robug& robug, int damage, RobugId shooter) {
    if (robug.isProtected) return false;
    damage += robug.condition.damage;
    const bool stands = damage < chassisOf(robug.design).hitPoints;
    robug.condition.damage = static_cast<std::uint8_t>(stands ? damage : 0);
    if (stands) events_.push_back({EventKind::Wounded, robug.at, robug.id, shooter});
    return stands;
}

void PlainModel::holdBack() {
    for (const auto& [at, robug] : robugs_) {
        std::set<Facing>& thrusters = intents_[robug.id].thrusters;
        if (robug.condition.strain >= 6 || chassisOf(robug.design).pace == 0) thrusters.clear();
        if (!field_.rules.oneStep || thrusters.contains(Facing::Left) == thrusters.contains(Facing::Right)) continue;
        thrusters.erase(Facing::Front);
        thrusters.erase(Facing::Back);
    }
}

void PlainModel::tire(const std::map<RobugId, Point>& before) {
    for (auto& [at, robug] : robugs_) {
        const bool hasMoved = before.contains(robug.id) && before.at(robug.id) != at;
        const int effort = hasMoved ? 6 * kPlainMoveCost[terrainAt(field_, at)] : 0;
        robug.condition.strain =
            static_cast<std::uint8_t>(std::max(0, robug.condition.strain + effort - chassisOf(robug.design).pace));
    }
}

void PlainModel::keepSupplied(std::vector<Birth>& births) const {
    if (field_.rules.supplyLimit == 0) return;
    std::map<RobugType, std::ptrdiff_t> drawn;
    for (const auto& [at, robug] : robugs_) drawn[robug.type] += std::ssize(circuits_[robug.design].parts());
    for (const Birth& birth : std::exchange(births, {})) {
        const std::ptrdiff_t parts = std::ssize(circuits_[birth.parent.design].parts());
        if (isTeam(birth.parent.type) && drawn[birth.parent.type] + parts > field_.rules.supplyLimit) continue;
        drawn[birth.parent.type] += parts;
        births.push_back(birth);
    }
}

void PlainModel::objectives() {
    Arena& arena = field_.arena;
    const std::uint64_t now = field_.tick + 1;
    for (auto& [at, robug] : robugs_) {
        if (field_.rules.healEvery != 0 && now % field_.rules.healEvery == 0 && robug.condition.damage > 0)
            --robug.condition.damage;
        const Zone zone = arena.ground.at(at).zone;
        if (zone == Zone::GreenTribute) robug.type = RobugType::Green;
        if (zone == Zone::RedTribute) robug.type = RobugType::Red;
        if (zone == Zone::BlueTribute) robug.type = RobugType::Blue;
        if (zone == Zone::YellowTribute) robug.type = RobugType::Yellow;
    }
    for (VictoryLocation& location : arena.locations) {
        if (robugs_.contains(location.at) && isTeam(robugs_.at(location.at).type))
            location.holder = robugs_.at(location.at).type;
        if (location.holder && !arena.verdict) arena.teams[teamNumber(*location.holder)].points += location.points;
    }
    if (arena.verdict) return;
    if (field_.rules.hillInterval != 0 && now % field_.rules.hillInterval == 0) countHill();
    judge();
}

void PlainModel::countHill() {
    std::map<RobugType, std::int64_t> army;
    std::int64_t all = 0;
    for (const auto& [at, robug] : robugs_) {
        if (!isTeam(robug.type) || field_.arena.ground.at(at).zone != Zone::Hill) continue;
        army[robug.type] += std::ssize(circuits_[robug.design].parts());
        all += std::ssize(circuits_[robug.design].parts());
    }
    if (all == 0) return;
    const std::uint64_t earlierCounts = (field_.tick + 1) / field_.rules.hillInterval - 1;
    const auto rate = static_cast<std::int64_t>(1000 * std::min<std::uint64_t>(1 + earlierCounts / 150, 1000));
    for (const RobugType team : kTeams) {
        int& fame = field_.arena.teams[teamNumber(team)].fame;
        const std::int64_t share = 1'000'000 * army[team] / all;
        if (share + fame != 0)
            fame = std::clamp(fame + static_cast<int>(rate * (share - fame) / (share + fame)), 0, 1'000'000);
    }
}

void PlainModel::judge() {
    const Rules& rules = field_.rules;
    std::map<RobugType, std::array<std::int64_t, 3>> scores;
    std::map<RobugType, int> famous;
    std::map<RobugType, bool> alive;
    for (const RobugType team : kTeams) {
        const TeamState& state = field_.arena.teams[teamNumber(team)];
        scores[team] = {state.points, state.fame, 0};
        if (rules.fameToWinThousandths != 0 && state.fame >= 1000 * rules.fameToWinThousandths)
            famous[team] = state.fame;
    }
    for (const auto& [at, robug] : robugs_) {
        if (!isTeam(robug.type)) continue;
        alive[robug.type] = true;
        scores[robug.type][2] += std::max(1, chassisOf(robug.design).hitPoints - robug.condition.damage);
    }
    const std::uint64_t now = field_.tick + 1;
    if (!famous.empty()) {
        field_.arena.verdict = Verdict{now, bestAlone(famous)};
    } else if (rules.lastTeamWins && alive.size() <= 1) {
        field_.arena.verdict = Verdict{now, bestAlone(alive)};
    } else if (rules.timeLimit != 0 && now >= static_cast<std::uint64_t>(rules.timeLimit)) {
        field_.arena.verdict = Verdict{now, bestAlone(scores)};
    }
}

}  // namespace robugs::test
