#include "core/circuit/mutation.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/board/chip_edits.h"
#include "core/board/layout.h"
#include "core/circuit/design.h"
#include "core/files/files.h"
#include "core/host/parallel.h"
#include "core/rules/heredity.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/plain_mutation.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

bool hasLoopOfGates(const Circuit& circuit) {
    return std::ranges::any_of(Netlist(circuit).stages, &Netlist::Stage::isLoop);
}

std::map<std::string, std::pair<PartKind, Facing>> bodyPartsOf(const Circuit& circuit) {
    std::map<std::string, std::pair<PartKind, Facing>> body;
    for (const auto& [name, part] : circuit.parts)
        if (const PartRole role = info(part.kind).role; role == PartRole::Detector || role == PartRole::Effector)
            body[name] = {part.kind, part.facing};
    return body;
}

// With loops and pins, and mostly with copies of a chip, beside parts that have the names which flattening gives.
Circuit randomAncestor(Dice& dice) {
    Circuit circuit = randomCircuit(dice, dice.between(0, dice.percent(10) ? 150 : 20));
    layOut(circuit);
    PartNames some;
    for (const auto& [name, part] : circuit.parts)
        if (dice.percent(40) && info(part.kind).role != PartRole::Pin) some.insert(name);
    if (some.empty() || dice.percent(30)) return circuit;
    const std::string chip = packChip(circuit, some);
    addPart(circuit, Part(circuit.parts.at(chip)));
    for (const char* tail : {"", "-"}) circuit.parts[*some.begin() + "--" + chip + tail] = {.kind = PartKind::Random};
    return circuit;
}

// Everything in it that decides how it runs.
std::vector<int> numbersOf(const Graph& graph) {
    std::vector<int> numbers = graph.gates;
    numbers.insert(numbers.end(), graph.remembered.begin(), graph.remembered.end());
    for (const Graph::Stage& stage : graph.stages) numbers.insert(numbers.end(), {stage.end, stage.isLoop ? 1 : 0});
    for (const Graph::Node& node : graph.nodes)
        numbers.insert(numbers.end(), {static_cast<int>(node.kind), static_cast<int>(node.facing), node.inputs[0],
                                       node.inputs[1], node.memoryBit, node.randomBit});
    return numbers;
}

Playfield playfieldOfText(const std::string& text) {
    return parsePlayfield(text, "test.pf");
}

// Walkers on a lawn that grows back at once, so that every tick has births and deaths.
Playfield fertileLawn() {
    return playfieldOfText(R"(playfield = 1
map = '''
.***********
************
************
************
************
************
************
************
'''
robugs = "0 0 east walker social"
[rules]
edges = "wrap"
death = "none"
mutation = 0.3
mutant_max_parts = 12
starve_after = 3
food_growth = 16
[designs.walker.parts]
go = { kind = "on" }
legs = { kind = "thruster", in = ["go"] }
)");
}

}  // namespace

TEST_CASE("A genome mutates just as a plain circuit does, under any limits", "[mutation]") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Netlist ancestor(randomAncestor(dice));
        const MutationLimits limits{dice.between(1, 40) + (seed % 2) * ancestor.nodes.size(), dice.percent(30)};
        Genome genome = flattened(ancestor);
        Circuit plain = plainFlattened(ancestor);
        Dice plainDice = dice;
        for (int i = 0; i < 40; ++i) {
            REQUIRE((genome.circuit() == plain));
            REQUIRE(mutate(genome, dice, limits) == plainMutate(plain, plainDice, limits));
            REQUIRE(dice.next() == plainDice.next());
        }
    }
}

TEST_CASE("A line of mutants has the names, circuits and netlists of the plain ones", "[mutation]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = randomAncestor(dice);
        if (seed % 2 == 0) circuit.name = "Wall dodger";
        DesignPtr mutant = makeDesign(circuit);
        DesignPtr plain = mutant;
        const Rules rules{.mutantMaxParts = dice.between(1, 60)};
        for (int i = 0; i < 20; ++i) {
            const std::uint64_t draw = dice.next();
            mutant = mutantOf(*mutant, rules, draw);
            plain = plainMutantOf(*plain, rules, draw);
            REQUIRE((mutant == nullptr) == (plain == nullptr));
            if (!mutant) break;
            REQUIRE(mutant->name() == plain->circuit().name);
            REQUIRE(mutant->species() == plain->species());
            REQUIRE((mutant->circuit() == plain->circuit()));
            REQUIRE((mutant->netlist().names == plain->netlist().names));
            REQUIRE((numbersOf(mutant->netlist()) == numbersOf(plain->netlist())));
        }
    }
}

TEST_CASE("Threads that ask a mutant for its circuit all get the same one", "[mutation]") {
    Dice dice(1);
    const Genome genome = flattened(Netlist(randomCircuit(dice, 200)));
    for (int i = 0; i < 20; ++i) {
        const DesignPtr mutant = makeDesign(genome, "Shared");
        std::array<const Circuit*, 4> seen{};
        inParallel(seen.size(), 4, [&](std::size_t thread) { seen[thread] = &mutant->circuit(); });
        REQUIRE(std::ranges::count(seen, &mutant->circuit()) == 4);
    }
}

TEST_CASE("A mutation changes a circuit, keeps it valid and small, and makes no loop", "[mutation]") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Genome genome = flattened(Netlist(randomCircuit(dice, dice.between(0, 20))));
        const MutationLimits limits{.maxParts = 16, .keepsBody = seed % 3 == 0};
        for (int i = 0; i < 80; ++i) {
            const Circuit before = genome.circuit();
            const bool changed = mutate(genome, dice, limits);
            const Circuit circuit = genome.circuit();
            REQUIRE(changed == (circuit != before));
            REQUIRE((changed || limits.keepsBody));
            REQUIRE_FALSE(findFault(circuit));
            REQUIRE(circuit.parts.size() <= std::max(before.parts.size(), limits.maxParts));
            if (!hasLoopOfGates(before)) REQUIRE_FALSE(hasLoopOfGates(circuit));
            if (limits.keepsBody) REQUIRE(bodyPartsOf(circuit) == bodyPartsOf(before));
        }
    }
}

TEST_CASE("Mutation can reach every detector and effector of the first game, in every facing", "[mutation]") {
    Dice dice(1);
    Genome genome;
    std::set<std::pair<PartKind, Facing>> reached;
    for (int i = 0; i < 3000; ++i) {
        mutate(genome, dice, {.maxParts = 12});
        for (const auto& [name, look] : bodyPartsOf(genome.circuit())) reached.insert(look);
    }
    CHECK(reached.size() == 5 * 4 + 2);
}

TEST_CASE("A flattened circuit behaves like the original", "[mutation]") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        Playfield original = randomPlayfield(seed, {12, 12, 20, 1});
        original.rules.mutationThousandths = original.rules.upkeepThousandths = 0;
        Playfield flat = original;
        flat.designs[0].design = makeDesign(original.designs[0].design->genome(), "Flat");
        World one(original);
        World other(flat);
        for (int i = 0; i < 10; ++i) {
            one.step();
            other.step();
        }
        Playfield future = other.snapshot();
        future.designs = original.designs;
        REQUIRE(difference(one.snapshot(), future) == "");
    }
}

TEST_CASE("Mutants that nobody has are dropped, and people's designs never", "[mutation]") {
    Playfield start = fertileLawn();
    start.designs.push_back({"spare", makeDesign({})});
    World world(start);
    while (world.tick() < 10 * kTicksBetweenSweeps) world.step();
    const Playfield later = world.snapshot();
    REQUIRE(world.totals().births > 500);
    std::set<DesignIndex> used{0, 1};
    for (const Robug& robug : later.robugs) used.insert(robug.design);
    for (const Missile& missile : later.missiles) used.insert(missile.design);
    CHECK(used.size() == later.designs.size());
    CHECK(later.designs[1].key == "spare");
    CHECK(later.designs.back().isMutant);

    World adding = world;
    CHECK_FALSE(adding.designs()[adding.addDesign(later.designs.back().design)].isMutant);

    const auto edited = static_cast<DesignIndex>(later.designs.size() - 1);
    world.replaceDesign(edited, makeDesign({.name = "Mine"}));
    while (world.tick() < 12 * kTicksBetweenSweeps) world.step();
    CHECK(findDesign(world.designs(), later.designs.back().key));
}

TEST_CASE("An evolving world is the same whether or not it was saved on the way", "[mutation]") {
    World straight(fertileLawn());
    World reopened(fertileLawn());
    while (straight.tick() < 300) {
        straight.step();
        reopened.step();
        if (reopened.tick() % 37 == 0) reopened = World(playfieldOfText(fileText(reopened.snapshot())));
    }
    CHECK(fileText(straight.snapshot()) == fileText(reopened.snapshot()));
}

TEST_CASE("A mutant never takes a key that is in use", "[mutation]") {
    Playfield start = fertileLawn();
    start.rules.mutationThousandths = 1000;
    start.designs.push_back({"mutant-2", makeDesign({})});
    World world(start);
    world.step();
    CHECK(world.designs().back().key == "mutant-2-2");
}

TEST_CASE("With mutation, the names of parts count in the digest", "[mutation]") {
    Playfield field = fertileLawn();
    Playfield renamed = field;
    Circuit circuit = field.designs[0].design->circuit();
    circuit.parts["feet"] = circuit.parts.extract("legs").mapped();
    renamed.designs[0].design = makeDesign(circuit);
    CHECK(digest(field) != digest(renamed));
    field.rules.mutationThousandths = renamed.rules.mutationThousandths = 0;
    CHECK(digest(field) == digest(renamed));
}

TEST_CASE("Upkeep makes a robug starve sooner by its parts", "[mutation]") {
    Playfield field = fertileLawn();
    field.map = Map(8, 4);
    field.rules = {.starveAfter = 100, .upkeepThousandths = 125};
    World world(field);
    while (world.population() > 0) world.step();
    CHECK(world.tick() == 80);
}

TEST_CASE("A predator is fed by its kills, has a child at every second, and only tramples food", "[predators]") {
    World world(playfieldOfText(R"(playfield = 1
map = '''
.*......
........
'''
robugs = '''
0 0 east wolf red hunger=5
2 0 east sheep green
4 0 east sheep green
'''
[rules]
death = "food"
starve_after = 50
kills_feed = true
kills_per_child = 2
armed_graze = false
[designs.sheep.parts]
[designs.wolf.parts]
go = { kind = "on" }
legs = { kind = "thruster", in = ["go"] }
teeth = { kind = "gun", in = ["go"] }
)"));
    world.step();
    const Robug wolf = world.robugAt({1, 0}).value_or(Robug());
    CHECK(wolf.hunger == 0);
    CHECK(wolf.kills == 1);
    CHECK(world.totals().eaten == 0);
    CHECK(world.cell({2, 0}) == Cell::Food);

    world.step();
    world.step();
    CHECK(world.totals().births == 1);
    CHECK(world.totals().eaten == 0);
    CHECK(world.robugAt({4, 0}).value_or(Robug()).type == RobugType::Red);
    CHECK(world.robugAt({3, 0}).value_or(wolf).kills == 0);
}

}  // namespace robugs::test
