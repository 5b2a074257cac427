#include "tests/bench/workloads.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "core/base/chance.h"
#include "core/base/words.h"

namespace robugs::bench {
namespace {

/// Parts from entries of the form `name kind[:facing] input...`, separated by commas.
void addParts(Circuit& circuit, const std::string& text) {
    std::istringstream entries(text);
    for (std::string entry; std::getline(entries, entry, ',');) {
        std::istringstream words(entry);
        std::string name;
        std::string what;
        words >> name >> what;
        Part& part = circuit.parts[name];
        const std::size_t colon = what.find(':');
        part.kind = std::ranges::find(allParts(), what.substr(0, colon), &PartInfo::word)->kind;
        if (colon != std::string::npos)
            part.facing = static_cast<Facing>(findWord(what.substr(colon + 1), kFacingWords).value_or(0));
        for (std::string input; words >> input;) part.inputs.push_back(input);
    }
}

std::vector<KeyedDesign> fourSpecies() {
    const auto species = [](const char* key, const char* parts) {
        Circuit circuit;
        addParts(circuit, parts);
        return KeyedDesign{key, makeDesign(circuit)};
    };
    return {species("forager", R"(nose bumper, ahead food_radar, port food_radar:left, star food_radar:right,
                coin random, none not ahead, a and none port, b nor ahead port, c and b star, tails not coin,
                d and nose coin, e and nose tails, f or a d, g or c e, go on, l rotate_left f, r rotate_right g,
                m thruster go)"),
            species("hunter", R"(nose bumper, ahead enemy_radar, port enemy_radar:left, star enemy_radar:right,
                c1 random, c2 random, none not ahead, a and none port, b nor ahead port, c and b star,
                whim and c1 c2, d and whim b, e or nose d, g or c e, go on, shoot gun ahead, l rotate_left a,
                r rotate_right g, m thruster go)"),
            species("dodger", R"(nose bumper, ahead enemy_radar, behind enemy_radar:back, coin random,
                tails not coin, threat or ahead behind, a and threat coin, b and threat tails, go on,
                sl thruster:left a, sr thruster:right b, tail gun:back behind, l rotate_left nose, m thruster go)"),
            species("sweeper", R"(nose bumper, ahead enemy_radar, go on, t0 toggle go, t1 toggle t0, carry and t0 t1,
                side toggle nose, other not side, again delay nose, turn or nose again, a and turn side,
                b and turn other, fire and ahead carry, shoot gun fire, l rotate_left a, r rotate_right b,
                m thruster go)")};
}

/// A circuit without loops, every gate of which reaches an effector.
DesignPtr randomBrain(Dice& dice, int gates) {
    using enum PartKind;
    constexpr std::array kGates{And, Or, Xor, Xor, Nand, Nor, Not};
    Circuit circuit;
    addParts(circuit, "s0 bumper, s1 food_radar, s2 food_radar:left, s3 enemy_radar, s4 enemy_radar:right, s5 random");
    std::vector<std::string> names{"s0", "s1", "s2", "s3", "s4", "s5"};
    std::vector<std::string> unread;
    for (int i = 0; i < gates; ++i) {
        const int roll = dice.below(23);
        Part part{.kind = roll == 21 ? Toggle : roll == 22 ? Delay : kGates[roll % 7]};
        if (unread.size() > 4) {
            std::swap(unread[dice.below(unread.size())], unread.back());
            part.inputs.push_back(unread.back());
            unread.pop_back();
        }
        while (std::ssize(part.inputs) < info(part.kind).inputs) part.inputs.push_back(names[dice.below(names.size())]);
        names.push_back("g" + std::to_string(i));
        unread.push_back(names.back());
        circuit.parts[names.back()] = part;
    }
    addParts(circuit, R"(left and, right or, aim and, fire and aim s3, go on, l rotate_left left,
        r rotate_right right, shoot gun fire, m thruster go)");
    circuit.parts["left"].inputs = {unread[0], unread[1]};
    circuit.parts["right"].inputs = {unread[2], "s0"};
    circuit.parts["aim"].inputs = {unread[3], unread[4]};
    return makeDesign(std::move(circuit));
}

/// 3% wall and 2% food, with the robugs in no order.
Playfield scatteredWorld(Dice& dice, int side, int population, std::vector<KeyedDesign> designs) {
    constexpr std::array kTypes{RobugType::Social, RobugType::Independent, RobugType::Red, RobugType::Blue};
    Playfield playfield{.seed = dice.below(1'000'000U),
                        .rules = {.edges = Edges::Wrap,
                                  .death = Death::Captured,
                                  .maxRobugs = population,
                                  .foodGrowthThousandths = static_cast<int>(population * 1000LL / 128)},
                        .map = Map(side, side),
                        .designs = std::move(designs)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int roll = dice.below(100);
            if (roll < 5) playfield.map.set({x, y}, roll < 3 ? Cell::Wall : Cell::Food);
        }
    }
    std::vector<bool> isTaken(static_cast<std::size_t>(side) * side);
    for (int i = 0; i < population;) {
        const int place = dice.below(side * side);
        if (isTaken[place]) continue;
        isTaken[place] = true;
        const Point at{place % side, place / side};
        playfield.map.set(at, Cell::Empty);
        playfield.robugs.push_back({playfield.nextId++, at, turned(Heading::North, dice.below(4)), kTypes[i / 4 % 4],
                                    false, static_cast<DesignIndex>(i % playfield.designs.size())});
        ++i;
    }
    return playfield;
}

/// Foragers, one child in eight a mutant.
Playfield evolvingWorld(Dice& dice, int side) {
    const int founders = side * side / 64;
    Playfield playfield = scatteredWorld(dice, side, founders, {fourSpecies().front()});
    playfield.rules = {.edges = Edges::Wrap,
                       .death = Death::None,
                       .maxRobugs = 65536,
                       .starveAfter = 16,
                       .foodGrowthThousandths = founders * 15'000 / 256,
                       .mutationThousandths = 125,
                       .mutantMaxParts = 32};
    return playfield;
}

Playfield warWorld(Dice& dice) {
    constexpr int kSide = 512;
    Circuit soldier;
    addParts(soldier, R"(nose bumper, foe enemy_radar, port enemy_radar:left, friend friend_radar:right,
        shot missile_sensor, cover in_cover, hurt hurt, ready gun_ready, alarm hear_a, coin random, rest and cover hurt,
        go nor rest foe, fire and foe ready, whim and alarm coin, apart and friend whim, a or port apart,
        shoot gun fire, call call_a hurt, l rotate_left a, r rotate_right nose, dodge thruster:left shot,
        m thruster go)");
    std::vector<KeyedDesign> designs = fourSpecies();
    designs.push_back({"soldier", makeDesign(soldier)});
    for (const char* key : {"soldier", "hunter"}) designs[*findDesign(designs, key)].chassis = "trooper";

    Playfield war = scatteredWorld(dice, kSide, 16384, std::move(designs));
    war.rules.reloadTime = 1;
    war.rules.healEvery = 40;
    war.arena.chassis = {{.key = "trooper", .hitPoints = 6, .accuracy = 85, .ammunition = 6, .refill = 8, .pace = 4}};
    struct Share {
        int share;
        Terrain terrain;
    };
    constexpr std::array<Share, 4> kGround{
        {{70, Terrain::Open}, {20, Terrain::Grass}, {5, Terrain::Bushes}, {5, Terrain::Forest}}};
    GroundPainter painter;
    for (int y = 0; y < kSide; ++y)
        for (int x = 0; x < kSide; ++x) painter.set({x, y}, Plot{dice.byShare(kGround).terrain, Zone::None});
    war.arena.ground = painter.finish();
    return war;
}

Playfield makeWorkload(Workload which) {
    Dice dice(1992);
    if (which == Workload::Classic) return fourSpeciesWorld(128, 1024);
    if (which == Workload::Crowd) return fourSpeciesWorld(4096, 1 << 20);
    if (which == Workload::Sparse) return fourSpeciesWorld(2048, 1024);
    if (which == Workload::Soup) return evolvingWorld(dice, 128);
    if (which == Workload::Jungle) return evolvingWorld(dice, 512);
    if (which == Workload::War) return warWorld(dice);
    if (which == Workload::Brain) return scatteredWorld(dice, 512, 16384, {{"brain", randomBrain(dice, 2000)}});
    if (which == Workload::Zoo) {
        std::vector<KeyedDesign> zoo(4096);
        for (std::size_t i = 0; i < zoo.size(); ++i)
            zoo[i] = {"d" + std::to_string(i), randomBrain(dice, 8 + dice.below(25))};
        return scatteredWorld(dice, 512, 16384, std::move(zoo));
    }
    Playfield wild = fourSpeciesWorld(512, 16384);
    wild.rules = {.death = Death::Food,
                  .missileRange = 3,
                  .radarRange = 48,
                  .maxRobugs = 65536,
                  .starveAfter = 40,
                  .foodGrowthThousandths = 500'000};
    return wild;
}

}  // namespace

const Playfield& workload(Workload which) {
    static std::array<std::optional<Playfield>, kWorkloadNames.size()> made;
    std::optional<Playfield>& playfield = made[static_cast<std::size_t>(which)];
    return playfield ? *playfield : playfield.emplace(makeWorkload(which));
}

Playfield withEnergy(Playfield playfield) {
    Rules& rules = playfield.rules;
    rules.foodEnergy = 10 * std::max(rules.starveAfter, 1);
    rules.childEnergy = std::exchange(rules.starveAfter, 0) != 0 ? 2 * rules.foodEnergy : kMaxEnergy;
    rules.livingCost = rules.moveCost = rules.shotCost = 3;
    rules.partCostThousandths = 100;
    rules.killShareThousandths = 500;
    rules.armedShareThousandths = 900;
    return playfield;
}

Playfield withMarks(Playfield playfield) {
    playfield.rules.markLife = 50;
    for (KeyedDesign& keyed : playfield.designs) {
        Circuit circuit = keyed.design->circuit();
        addParts(circuit, "here on_mark_a, next mark_sensor_a, bare nor here next, lay mark_a bare, wipe erase_a here");
        keyed.design = makeDesign(std::move(circuit));
    }
    return playfield;
}

Playfield fourSpeciesWorld(int side, int population) {
    Dice dice(1992);
    return scatteredWorld(dice, side, population, fourSpecies());
}

}  // namespace robugs::bench
