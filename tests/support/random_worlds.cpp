#include "tests/support/random_worlds.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <set>

namespace robugs::test {

namespace {

template <class Value>
Value oneOf(Dice& dice, std::initializer_list<Value> values) {
    return values.begin()[dice.below(values.size())];
}

/// Names whose byte order differs from their numeric and their alphabetic order.
std::string randomPartName(Dice& dice, std::size_t number) {
    return fmt::format("{}{}", oneOf(dice, {"a", "B", "z", "Z", "_", "-", ""}), number);
}

/// The kinds that the part table has of some sort.
std::vector<PartKind> kindsThat(const auto& holds) {
    std::vector<PartKind> kinds;
    for (const PartInfo& part : allParts())
        if (holds(part)) kinds.push_back(part.kind);
    return kinds;
}

enum class Leaning : std::uint8_t { Nothing, Memory, Chance, OneLoop };

PartKind randomKind(Dice& dice, Leaning leaning) {
    using enum PartKind;
    if (dice.percent(60)) {
        if (leaning == Leaning::Memory) return oneOf(dice, {Toggle, Delay});
        if (leaning == Leaning::Chance) return Random;
        if (leaning == Leaning::OneLoop) return oneOf(dice, {Xor, Xnor, Xor, Xnor, Nand, Nor, Not});
    }
    // Extra eyes and legs keep the worlds moving.
    if (dice.percent(25)) return oneOf(dice, {Thruster, Thruster, EnemyRadar, FoodRadar, Random});
    static const auto kPlainKinds =
        kindsThat([](const PartInfo& part) { return !isArenaPart(part.kind) && !isLifePart(part.kind); });
    return kPlainKinds[dice.below(kPlainKinds.size())];
}

void scatterCells(Dice& dice, Map& map) {
    const int walls = oneOf(dice, {0, 1, 5, 25});
    const int food = oneOf(dice, {0, 1, 10, 60});
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            map.set({x, y}, dice.percent(walls) ? Cell::Wall : dice.percent(food) ? Cell::Food : Cell::Empty);
}

void scatterRobugs(Dice& dice, Playfield& field, int count) {
    std::set<Point> taken;
    for (int tries = 0; tries < 20 * count && std::ssize(taken) < count; ++tries) {
        Robug robug = randomRobug(dice, field);
        if (!taken.insert(robug.at).second) continue;
        field.map.set(robug.at, Cell::Empty);
        robug.id = field.nextId;
        field.nextId += dice.between(1, 3);
        field.robugs.push_back(robug);
        std::swap(field.robugs.back(), field.robugs[dice.below(field.robugs.size())]);
    }
}

void scatterMissiles(Dice& dice, Playfield& field, RobugId firstId) {
    for (std::size_t i = dice.below(field.robugs.size() + 1); i > 0; --i) {
        const Robug like = randomRobug(dice, field);
        if (field.map.at(like.at) == Cell::Wall) continue;
        const RobugId shooter = firstId + dice.below(field.nextId - firstId);  // alive or not
        field.missiles.push_back({shooter, like.at, like.heading, like.type, like.isProtected, like.design,
                                  oneOf(dice, {1, 2, 7, 100, kMaxRange})});
    }
}

// Some of its detectors and effectors become those of the arena, or of life.
Circuit withLaterParts(Dice& dice, Circuit circuit, bool (*isWanted)(PartKind)) {
    const auto wantedKinds = [isWanted](PartRole role) {
        return kindsThat([=](const PartInfo& part) { return isWanted(part.kind) && part.role == role; });
    };
    const std::vector<PartKind> detectors = wantedKinds(PartRole::Detector);
    std::vector<PartKind> effectors = wantedKinds(PartRole::Effector);
    effectors.insert(effectors.end(), 2, PartKind::Gun);
    for (auto& [name, part] : circuit.parts) {
        const PartRole role = info(part.kind).role;
        if ((role == PartRole::Detector || role == PartRole::Source) && dice.percent(60))
            part.kind = detectors[dice.below(detectors.size())];
        if (role == PartRole::Effector && dice.percent(40)) part.kind = effectors[dice.below(effectors.size())];
    }
    return circuit;
}

Chassis randomChassis(Dice& dice, int number) {
    Chassis chassis{.key = fmt::format("c{}", number), .isHard = dice.percent(40)};
    for (const ChassisField& field : allChassisFields())
        chassis.*field.value = dice.percent(10) ? field.maximum : dice.between(field.minimum, 7);
    chassis.accuracy = dice.between(40, 130);
    chassis.softDamageMax = std::max(chassis.softDamageMin, chassis.softDamageMax);
    chassis.hardDamageMax = std::max(chassis.hardDamageMin, chassis.hardDamageMax);
    return chassis;
}

Ground randomGround(Dice& dice, Rect map) {
    GroundPainter painter;
    const int rough = oneOf(dice, {0, 30, 90});
    const Rect hill = dice.percent(60) ? Rect::spanning(randomCell(dice, map), randomCell(dice, map)) : Rect();
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const Zone zone = hill.contains({x, y}) ? Zone::Hill : Zone::None;
            painter.set({x, y}, Plot{dice.percent(rough) ? static_cast<Terrain>(dice.below(6)) : Terrain::Open,
                                     dice.percent(rough / 10) ? static_cast<Zone>(dice.between(2, 5)) : zone});
        }
    }
    return painter.finish();
}

void chooseArenaRules(Dice& dice, Rules& rules, std::uint64_t tick) {
    rules.oneStep = dice.percent(50);
    rules.reloadTime = oneOf(dice, {0, 0, 2, 255});
    rules.accuracyFalloffThousandths = oneOf(dice, {0, 800, 950, 1000});
    rules.exposure = oneOf(dice, {0, 1, 4});
    rules.healEvery = oneOf(dice, {0, 1, 5});
    rules.supplyLimit = oneOf(dice, {0, 30, 200});
    rules.hillInterval = oneOf(dice, {0, 1, 3});
    rules.fameToWinThousandths = oneOf(dice, {0, 5, 900});
    rules.lastTeamWins = dice.percent(40);
    rules.timeLimit = tick < 1000 && dice.percent(50) ? static_cast<int>(tick) + 12 : 0;
}

void chooseLifeRules(Dice& dice, Rules& rules) {
    rules.gunWeight = 10 * rules.exposure;
    rules.foodEnergy = oneOf(dice, {0, 7, 40, 400, 1'000'000});
    rules.childEnergy = oneOf(dice, {2, 61, 100, 1200, kMaxEnergy});
    rules.livingCost = oneOf(dice, {0, 0, 1, 4});
    rules.partCostThousandths = oneOf(dice, {0, 1, 137, 1000});
    rules.moveCost = oneOf(dice, {0, 1, 5});
    rules.shotCost = oneOf(dice, {0, 2, 11});
    rules.killShareThousandths = oneOf(dice, {0, 333, 1000});
    rules.armedShareThousandths = oneOf(dice, {0, 500, 1000});
    rules.markLife = oneOf(dice, {0, 0, 1, 3, 9, kMaxMarkLife});
    rules.seasonPeriod = oneOf(dice, {0, 1, 7, 24, 1'000'000'000});
    rules.seasonDepthThousandths = oneOf(dice, {0, 800, 1000});
    rules.mutationThousandths = oneOf(dice, {0, 300});
    rules.mutantParts = dice.below(64);
}

void scatterMarksAndSoil(Dice& dice, Playfield& field) {
    const int marked = oneOf(dice, {0, 10, 60});
    const int sown = oneOf(dice, {0, 0, 70});
    GroundPainter painter(field.arena.ground);
    for (int y = 0; y < field.map.height(); ++y) {
        for (int x = 0; x < field.map.width(); ++x) {
            for (const Mark layer : kMarkLayers)
                if (dice.percent(marked)) field.marks.lay({x, y}, layer, oneOf(dice, {0, 0, 2, 8, kMaxMarkLife - 1}));
            Plot plot = painter.at({x, y});
            if (dice.percent(sown)) plot.soil = static_cast<Soil>(dice.between(1, 5));
            painter.set({x, y}, plot);
        }
    }
    field.arena.ground = painter.finish();
}

}  // namespace

Circuit randomCircuit(Dice& dice, int parts) {
    const Leaning leaning = parts < 30 ? Leaning::Nothing : static_cast<Leaning>(dice.below(4));
    Circuit circuit;
    std::vector<std::string> names;
    std::vector<std::string> outputs;
    for (int i = 0; i < parts; ++i) {
        names.push_back(randomPartName(dice, i));
        Part& part = circuit.parts[names.back()];
        part.kind = randomKind(dice, leaning);
        part.facing = static_cast<Facing>(dice.below(4));
        if (info(part.kind).hasOutput()) outputs.push_back(names.back());
    }

    const int feedback = leaning == Leaning::OneLoop ? 100 : oneOf(dice, {0, 15, 100});
    std::size_t earlier = 0;
    for (const std::string& name : names) {
        Part& part = circuit.parts[name];
        const PartInfo& kind = info(part.kind);
        for (int pin = 0; pin < kind.inputs; ++pin) {
            const std::size_t choices =
                kind.role != PartRole::Gate || dice.percent(feedback) ? outputs.size() : earlier;
            if (choices > 0 && dice.percent(92)) part.setInput(pin, outputs[dice.below(choices)]);
        }
        if (kind.hasOutput()) ++earlier;
    }
    return circuit;
}

Circuit randomCircuit(Dice& dice) {
    if (dice.percent(85)) return randomCircuit(dice, dice.between(0, 24));
    return randomCircuit(dice, dice.percent(60) ? dice.between(30, 60) : dice.between(110, 160));
}

Circuit randomTwin(Dice& dice, const Circuit& circuit) {
    std::map<std::string, std::string, std::less<>> renamed{{"", ""}};
    for (const auto& [name, part] : circuit.parts) {
        const std::string fresh = randomPartName(dice, renamed.size());
        renamed[name] = fresh;
    }

    Circuit twin{"Twin", "The same but for what does not count.", {}};
    for (const auto& [name, part] : circuit.parts) {
        const PartInfo& kind = info(part.kind);
        Part& copy = twin.parts[renamed[name]];
        copy.kind = part.kind;
        copy.facing = kind.directed ? part.facing : static_cast<Facing>(dice.below(4));
        copy.at = Point{dice.between(-50, 50), dice.between(-50, 50)};
        copy.label = "was " + name;
        const int swapped = kind.inputs == 2 ? dice.below(2) : 0;
        for (int pin = 0; pin < kind.inputs; ++pin) copy.setInput(pin ^ swapped, renamed.find(part.input(pin))->second);
    }
    return twin;
}

Rules randomRules(Dice& dice) {
    Rules rules;
    rules.edges = oneOf(dice, {Edges::Wall, Edges::Wrap});
    rules.death = oneOf(dice, {Death::None, Death::Dies, Death::Food, Death::Captured, Death::Converted});
    rules.randomBirthHeading = dice.percent(60);
    rules.missileSpeed = oneOf(dice, {1, 1, 2, 2, 3, 9, 63, 64});
    rules.missileRange = oneOf(dice, {1, 2, 5, 16, 65, 300});
    rules.radarRange = oneOf(dice, {1, 2, 5, 16, 31, 32, 56, 57, 63, 64, 65, 130, kMaxRange});
    rules.radarThroughWalls = dice.percent(35);
    rules.maxRobugs = oneOf(dice, {1, 12, 40, 100, 250});
    rules.births = dice.percent(85);
    rules.slowTurns = dice.percent(30);
    rules.starveAfter = oneOf(dice, {0, 0, 0, 4, 15, 40, kMaxHunger});
    rules.foodGrowthThousandths = oneOf(dice, {0, 0, 333, 1000, 2501, 40'000});
    if (dice.percent(60)) return rules;
    rules.mutationThousandths = oneOf(dice, {0, 0, 30, 300});
    rules.mutantMaxParts = oneOf(dice, {1, 12, 40});
    rules.upkeepThousandths = oneOf(dice, {0, 15, 1000});
    rules.killsFeed = dice.percent(60);
    rules.killsPerChild = oneOf(dice, {0, 1, 2, 4});
    rules.armedGraze = dice.percent(50);
    return rules;
}

Memory randomMemory(Dice& dice, const Design& design) {
    Memory memory;
    for (std::size_t bit = 0; bit < design.netlist().remembered.size(); ++bit) memory.set(bit, dice.percent(50));
    return memory;
}

Point randomCell(Dice& dice, Rect bounds) {
    return {bounds.left + dice.below(bounds.width()), bounds.top + dice.below(bounds.height())};
}

Robug randomRobug(Dice& dice, const Playfield& playfield) {
    Robug robug;
    robug.at = randomCell(dice, playfield.map.bounds());
    robug.heading = static_cast<Heading>(dice.below(4));
    robug.type = dice.percent(35) ? RobugType::Social : static_cast<RobugType>(dice.below(kTypeWords.size()));
    robug.isProtected = dice.percent(12);
    robug.design = static_cast<DesignIndex>(dice.below(playfield.designs.size()));
    robug.hunger = dice.percent(50) ? 0 : dice.below(12);
    robug.kills = dice.percent(80) ? 0 : oneOf(dice, {1, 3, kMaxKillsPerChild});
    robug.memory = randomMemory(dice, playfield.designOf(robug));
    return robug;
}

Playfield randomPlayfield(std::uint64_t seed, const WorldSize& size) {
    Dice dice(seed);
    Playfield field;
    field.seed = dice.next() & kMaxSeed;
    field.tick = oneOf<std::uint64_t>(dice, {0, 0, 990, (1ULL << 32) - 5, 1ULL << 61});
    const auto firstId = oneOf<RobugId>(dice, {1, 1, (1ULL << 32) - 20, 1ULL << 61});
    field.nextId = firstId;
    field.rules = randomRules(dice);
    if (dice.percent(70)) field.rules.maxRobugs = std::min(kMaxRobugs, 1 + size.robugs + dice.below(size.robugs + 30));
    field.map = Map(size.width, size.height);
    scatterCells(dice, field.map);
    for (int i = 0; i < size.designs; ++i) {
        const bool twin = i > 0 && dice.percent(20);
        Circuit circuit = twin ? randomTwin(dice, field.designs[dice.below(i)].design->circuit()) : randomCircuit(dice);
        field.designs.push_back({fmt::format("d{}", i), makeDesign(std::move(circuit))});
    }
    scatterRobugs(dice, field, size.robugs);
    scatterMissiles(dice, field, firstId);
    return field;
}

Playfield randomPlayfield(std::uint64_t seed) {
    Dice dice(~seed);
    const auto side = [&] {
        return dice.percent(65) ? dice.between(2, 20)
                                : oneOf(dice, {2, 3, 31, 32, 33, 62, 63, 64, 65, 127, 128, 129, 150});
    };
    WorldSize size{side(), side()};
    size.robugs = std::clamp(size.width * size.height * oneOf(dice, {2, 10, 30, 80}) / 100, 2, 120);
    size.designs = dice.between(1, 8);
    return randomPlayfield(seed, size);
}

Playfield randomArena(std::uint64_t seed) {
    return asRandomArena(seed, randomPlayfield(seed));
}

Playfield asRandomArena(std::uint64_t seed, Playfield field) {
    Dice dice(seed + 1'000'000);
    chooseArenaRules(dice, field.rules, field.tick);
    Arena& arena = field.arena;
    arena.ground = randomGround(dice, field.map.bounds());
    for (int i = 0; i < 3; ++i) arena.chassis.push_back(randomChassis(dice, i));
    for (int i = dice.below(4); i > 0; --i)
        if (const Point at = randomCell(dice, field.map.bounds());
            std::ranges::count(arena.locations, at, &VictoryLocation::at) == 0)
            arena.locations.push_back(
                {at, dice.below(5), dice.percent(50) ? std::optional(kTeams[dice.below(4)]) : std::nullopt});
    for (DesignIndex i = 0; i < field.designs.size(); ++i) {
        substituteDesign(field, i, makeDesign(withLaterParts(dice, field.designs[i].design->circuit(), isArenaPart)));
        if (dice.percent(70)) field.designs[i].chassis = arena.chassis[dice.below(3)].key;
    }
    const auto small = [&](int limit) { return static_cast<std::uint8_t>(dice.below(limit)); };
    for (Robug& robug : field.robugs)
        if (dice.percent(30)) robug.condition = {small(5), small(5), small(5), small(20), small(5), small(16)};
    return field;
}

Playfield randomLife(std::uint64_t seed) {
    return asRandomLife(seed, seed % 4 == 0 ? randomArena(seed) : randomPlayfield(seed));
}

Playfield asRandomLife(std::uint64_t seed, Playfield field) {
    Dice dice(seed + 2'000'000);
    chooseLifeRules(dice, field.rules);
    scatterMarksAndSoil(dice, field);
    for (DesignIndex i = 0; i < field.designs.size(); ++i)
        substituteDesign(field, i, makeDesign(withLaterParts(dice, field.designs[i].design->circuit(), isLifePart)));
    for (Robug& robug : field.robugs) robug.energy = oneOf(dice, {0, 0, 1, 30, 31, 99, 700, kMaxEnergy});
    return field;
}

}  // namespace robugs::test
