#include "core/breeding/champion_form.h"

#include <map>

#include "core/breeding/machine_variation.h"
#include "core/circuit/signals.h"
#include "core/files/files.h"
#include "core/simplifier/machine_circuit.h"
#include "core/simplifier/machine_reduction.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

/// For each tick, how many effectors of each kind and facing act, under readings and tosses made from a seed.
std::vector<std::map<std::pair<PartKind, Facing>, int>> deedsOf(const Circuit& circuit, std::uint64_t seed) {
    const Netlist netlist(circuit);
    std::vector<std::map<std::pair<PartKind, Facing>, int>> deeds(60);
    Memory memory;
    for (std::size_t tick = 0; tick < deeds.size(); ++tick) {
        const Signals signals = evaluate(netlist, memory, [&](int index) {
            const Netlist::Node& node = netlist.nodes[index];
            const int which = node.kind == PartKind::Random ? node.randomBit : static_cast<int>(node.facing);
            const std::uint64_t toss = hashed(hashed(hashed(seed, tick), static_cast<int>(node.kind)), which);
            return node.kind != PartKind::Input && toss % 2 == 1;
        });
        memory = signals.nextMemory;
        for (std::size_t i = 0; i < netlist.nodes.size(); ++i)
            if (const Netlist::Node& node = netlist.nodes[i];
                info(node.kind).role == PartRole::Effector && signals.values[i])
                ++deeds[tick][{node.kind, node.facing}];
    }
    return deeds;
}

TEST_CASE("a simplified circuit does what the original does, in no more parts", "[breeding]") {
    std::size_t before = 0;
    std::size_t after = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Circuit original = test::randomCircuit(dice, dice.between(1, seed % 10 == 0 ? 150 : 40));
        const Netlist netlist(original);
        const Circuit simple = championForm(flattened(netlist), seed % 2 == 0).circuit();
        REQUIRE((deedsOf(simple, seed) == deedsOf(original, seed)));
        REQUIRE(simple.parts.size() <= netlist.nodes.size());
        before += netlist.nodes.size();
        after += simple.parts.size();
    }
    CHECK(after < before * 2 / 3);
}

TEST_CASE("both circuits of a state table have that table", "[breeding]") {
    const breeding::Kit kit(makeDesign(loadCircuit(test::sourcePath("examples/robugs/forager.rb"))),
                            {.keepsBody = true, .seeds = 2}, std::vector<Playfield>(1));
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Machine machine = breeding::randomMachine(kit, dice).value_or(Machine());
        for (std::uint64_t changes = 0; changes < seed; ++changes) mutateMachine(machine, {}, kit, dice);
        const Circuit plain = quickGenome(machine, true).circuit();
        minimise(machine);
        const Circuit small = smallGenome(machine, true).circuit();
        REQUIRE((deedsOf(small, seed) == deedsOf(plain, seed)));
        REQUIRE((deedsOf(championForm(flattened(Netlist(plain)), true).circuit(), seed) == deedsOf(plain, seed)));
        REQUIRE(machineOf(Netlist(small)).value_or(Machine()).states() == machine.states());
    }
}

TEST_CASE("a circuit that is rebuilt of few kinds of gate does what it did", "[breeding]") {
    using enum PartKind;
    const std::vector<std::vector<PartKind>> kits{
        {Nand, Delay}, {Nor, Toggle}, {Not, Or, Delay}, {On, And, Xor, Toggle}};
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Genome genome = flattened(Netlist(test::randomCircuit(dice, dice.between(5, 25))));
        if (std::ranges::any_of(Graph(genome.nodes).stages, &Graph::Stage::isLoop)) continue;
        PartKinds kinds;
        for (const PartInfo& part : allParts())
            kinds[static_cast<int>(part.kind)] =
                (part.role != PartRole::Gate && part.role != PartRole::Memory && part.kind != On) ||
                std::ranges::count(kits[seed % 4], part.kind) > 0;
        const Genome rebuilt = madeOfOnly(genome, kinds).value_or(Genome());
        for (const Graph::Node& node : rebuilt.nodes) REQUIRE(kinds[static_cast<int>(node.kind)]);
        REQUIRE((deedsOf(rebuilt.circuit(), seed) == deedsOf(genome.circuit(), seed)));
        ++compared;
    }
    CHECK(compared > 50);
    const std::vector<Graph::Node> inverter{{.kind = Not}};
    CHECK_FALSE(madeOfOnly(genomeOf(inverter, std::vector<std::string>{"a"}), PartKinds().set(static_cast<int>(And)))
                    .has_value());
}

TEST_CASE("a machine that is reduced to the steps that it took takes them again, in fewer states", "[breeding]") {
    std::size_t before = 0;
    std::size_t after = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Machine machine{.senses = {{"a", PartKind::Bumper}, {"b", PartKind::FoodRadar}, {"c", PartKind::EnemyRadar}}};
        machine.steps.resize(machine.readings() * dice.between(1, 9));
        for (Machine::Step& step : machine.steps)
            step = {dice.below(static_cast<std::uint16_t>(machine.states())), dice.below<std::uint16_t>(3)};
        std::vector<bool> taken(machine.steps.size());
        const auto walk = [&](const Machine& walker, const auto& note) {
            std::vector<int> actions;
            for (std::size_t tick = 0, state = 0; tick < 1 + seed % 40; ++tick) {
                std::size_t step = state * walker.readings();
                for (std::size_t bit = 0; bit < walker.senses.size(); ++bit)
                    step |= (hashed(hashed(walker.senses[bit].name), seed + tick) & 1) << bit;
                note(step);
                actions.push_back(walker.steps[step].actions);
                state = walker.steps[step].next;
            }
            return actions;
        };
        const std::vector<int> actions = walk(machine, [&](std::size_t step) { taken[step] = true; });
        const Machine reduced = reducedTo(machine, taken);
        REQUIRE(walk(reduced, [](std::size_t) {}) == actions);
        before += machine.states();
        after += reduced.states();
    }
    CHECK(after < before * 3 / 4);
}

TEST_CASE("simplifying sees through redundant memory and logic, and names what is left", "[breeding]") {
    const Netlist roundabout(parseCircuit(R"(robug = 1
[parts]
nose = { kind = "bumper" }
spare = { kind = "gun" }
a = { kind = "delay", in = ["nose"] }
b = { kind = "delay", in = ["nose"] }
both = { kind = "and", in = ["a", "b"] }
x = { kind = "nand", in = ["both", "nose"] }
y = { kind = "xor", in = ["x", "nose"] }
z = { kind = "xnor", in = ["y", "nose"] }
turn = { kind = "rotate_left", in = ["z"] }
)",
                                          "roundabout.rb"));
    const Circuit kept = championForm(flattened(roundabout), true).circuit();
    CHECK(kept.parts.size() == 5);
    CHECK(kept.parts.at("turn").input(0) == "use_turn");
    CHECK(kept.parts.at("use_turn").kind == PartKind::And);
    CHECK(kept.parts.at("memory1").input(0) == "nose");
    const Circuit free = championForm(flattened(roundabout), false).circuit();
    CHECK(free.parts.size() == 4);
    CHECK(free.parts.contains("bumper_front"));
}

}  // namespace
}  // namespace robugs
