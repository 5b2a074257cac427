#include <fmt/format.h>

#include <set>

#include "core/analysis/bench.h"
#include "core/analysis/nodes.h"
#include "core/analysis/why.h"
#include "core/circuit/machines.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/states/compile.h"
#include "core/states/diagram_edits.h"
#include "core/states/discovery.h"
#include "core/states/warnings.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

constexpr std::string_view kDoorText = R"(robug = 2
[parts]
push = { kind = "input" }
lamp = { kind = "output" }
[[states]]
name = "shut"
arrows = [
    { when = "push", to = "open", do = "gun.front" },
    { when = "bumper.front", to = "stuck" },
]
[[states]]
name = "open"
do = ["lamp", "thruster.front if not push"]
arrows = [{ to = "shut" }]
[[states]]
name = "stuck"
)";

std::string doorWith(std::string_view from, std::string_view to) {
    std::string text(kDoorText);
    return text.replace(text.find(from), from.size(), to);
}

/// What a robug does in one tick, as a world would see it. Pins and detectors read a hash of their names.
std::set<std::string> actsInTick(const Netlist& netlist, Memory& memory, std::uint64_t reading) {
    Signals signals = evaluate(
        netlist, memory, [&](int node) { return (hashed(hashed(variableName(netlist, node)), reading) & 1) != 0; });
    memory = std::move(signals.nextMemory);
    std::set<std::string> acts;
    int quarters = 0;
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i) {
        const Netlist::Node& node = netlist.nodes[i];
        if (!signals.values[i] || !isOutcome(node.kind)) continue;
        if (node.kind == PartKind::RotateLeft || node.kind == PartKind::RotateRight)
            quarters += node.kind == PartKind::RotateLeft ? 3 : 1;
        else
            acts.insert(node.kind == PartKind::Output ? netlist.names[i] : detectorName(node.kind, node.facing));
    }
    acts.insert(std::to_string(quarters % 4));
    return acts;
}

std::vector<std::string> warningTexts(const std::string& text) {
    std::vector<std::string> texts;
    for (const DiagramWarning& warning : warningsOf(parseCircuit(text, "door"))) texts.push_back(warning.text);
    return texts;
}

}  // namespace

TEST_CASE("The gates of a machine take the first arrow that applies, or else stay", "[states]") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit machine;
        setMachinePins(machine, {{"a", "b"}, {"x", "y"}});
        // Each with its truth table.
        const std::map<std::string, unsigned> tables{
            {"", 15},       {"off", 0},           {"a", 10},         {"not b", 3}, {"a xor b", 6},
            {"a nor b", 1}, {"not a nand b", 11}, {"a and not a", 0}};
        const auto anyCondition = [&] { return std::next(tables.begin(), dice.below(tables.size()))->first; };
        machine.states.resize(1 + dice.below(5));
        for (DrawnState& state : machine.states) {
            state.name = freeStateName(machine.states);
            if (dice.below(2) == 0) state.does = {"x"};
            for (int arrows = dice.below(4); arrows > 0; --arrows) {
                DrawnArrow& arrow = state.arrows.emplace_back(
                    DrawnArrow{static_cast<int>(dice.below(machine.states.size())), anyCondition()});
                if (dice.below(2) == 0) arrow.does = {"y"};
            }
        }
        compileStates(machine);
        REQUIRE(parseCircuit(fileText(machine), "machine") == machine);
        const Netlist netlist(machine);
        const RunningMachine running = machinesOf(machine, netlist).at(0);
        Memory memory;
        for (std::size_t state = 0, tick = 0; tick < 40; ++tick) {
            const int inputs = dice.below(4);
            const Signals signals = evaluate(
                netlist, memory, [&](int node) { return (inputs & (netlist.names[node] == "a" ? 1 : 2)) != 0; });
            const std::vector<DrawnArrow>& arrows = machine.states[state].arrows;
            const auto taken = std::ranges::find_if(
                arrows, [&](const DrawnArrow& arrow) { return (tables.at(arrow.when) >> inputs & 1) != 0; });
            REQUIRE(running.stateIn(netlist, memory) == state);
            REQUIRE(signals.values[netlist.outputPins[0]] == !machine.states[state].does.empty());
            REQUIRE(signals.values[netlist.outputPins[1]] == (taken != arrows.end() && !taken->does.empty()));
            if (taken != arrows.end()) state = taken->to;
            memory = signals.nextMemory;
        }
    }
}

TEST_CASE("The states that are found in a circuit act as it does, and cannot be fewer", "[states]") {
    int withMemory = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = randomCircuit(dice, 8 + dice.below(20));
        for (auto& [name, part] : circuit.parts)
            if (part.kind == PartKind::Random) part.kind = PartKind::Hurt;
        const Circuit machine = parseCircuit(fileText(DiscoveredStates(circuit).machine()), "found");
        const std::array netlists{Netlist(circuit), Netlist(machine)};
        std::array<Memory, 2> memories;
        for (std::uint64_t tick = 0; tick < 60; ++tick)
            REQUIRE(actsInTick(netlists[0], memories[0], tick) == actsInTick(netlists[1], memories[1], tick));
        CHECK(warningsOf(machine).empty());
        withMemory += machine.states.size() > 2 ? 1 : 0;
    }
    CHECK(withMemory > 30);

    const auto statesOf = [](const char* file) {
        return DiscoveredStates(loadCircuit(sourcePath("examples/robugs") / file)).machine().states;
    };
    CHECK(statesOf("counter.rb").size() == 8);
    CHECK(statesOf("scout.rb").size() == 3);
    CHECK(statesOf("wall-dodger.rb").at(0).does ==
          std::vector<std::string>{"thruster.front", "rotate_right if bumper.front"});
    const Circuit twins = parseCircuit(
        doorWith("name = \"stuck\"",
                 "name = \"stuck\"\ndo = [\"lamp\", \"thruster.front if !push\"]\narrows = [{ to = \"shut\" }]"),
        "door");
    CHECK(DiscoveredStates(twins).machine().states.size() == 2);
}

TEST_CASE("A circuit with much memory is refused as states, with the cause", "[states]") {
    Circuit shifter;
    std::string before = "eye";
    shifter.parts[before] = {PartKind::Bumper};
    for (int stage = 0; stage < 40; ++stage) {
        const Part delay{PartKind::Delay, {}, {before}};
        before = fmt::format("d{}", stage);
        shifter.parts[before] = delay;
    }
    shifter.parts["gun"] = {PartKind::Gun, {}, {before}};
    CHECK_THROWS_WITH(DiscoveredStates(shifter), containing("more than 2048 states"));
}

TEST_CASE("A machine warns of arrows that overlap or are never taken, and of states that cannot be reached",
          "[states]") {
    CHECK(warningTexts(std::string(kDoorText)) ==
          std::vector<std::string>{
              R"(Arrows 1 and 2 from "shut" both apply when push and bumper.front. Then 1 is taken, to "open".)"});
    CHECK(warningTexts(doorWith("bumper.front", "bumper.front and not push")).empty());
    CHECK(warningTexts(doorWith("bumper.front", "")).empty());
    const std::vector<std::string> shadowed = warningTexts(doorWith("bumper.front", "push and hurt"));
    REQUIRE(shadowed.size() == 2);
    CHECK_THAT(shadowed[0], containing("an earlier one always wins"));
    CHECK(shadowed[1] == R"("stuck" cannot be reached from the start.)");
}

TEST_CASE("A faulty machine is refused with its line and cause", "[states]") {
    for (const auto& [from, to, said] : std::vector<std::array<std::string, 3>>{
             {"to = \"stuck\"", "to = \"stuk\"", "door:9: unknown state \"stuk\"; did you mean \"stuck\"?"},
             {"bumper.front", "bumpr.front", "door:9: in \"bumpr.front\", column 1: unknown word"},
             {"bumper.front", "delay(push)", "door:9: a condition cannot remember"},
             {"\"gun.front\"", "\"gun\"", "door:8: unknown effector or output \"gun\""},
             {"if not push", "when push", "door:11: only \"if\""},
             {"name = \"stuck\"", "name = \"stuck\"\n[[states]]\nname = \"open\"",
              "door:17: two states are called \"open\""},
             {"kind = \"output\"", "kind = \"gun\"", "door:4: a circuit with states lists only its pins"}})
        CHECK_THROWS_WITH(parseCircuit(doorWith(from, to), "door"), containing(said));
}

TEST_CASE("Gates that a program has changed are saved, and not the states that they no longer follow", "[states]") {
    Circuit door = parseCircuit(std::string(kDoorText), "door");
    door.parts["extra"] = {PartKind::On};
    CHECK(parseCircuit(fileText(door), "door").parts == door.parts);
}

TEST_CASE("Why says the state by its name", "[states]") {
    TestBench bench(makeDesign(parseCircuit(std::string(kDoorText), "door")));
    bench.flip(bench.design()->netlist().inputPins.at(0));
    const auto why = [&](const char* part) {
        return explain(*bench.design(), bench.memory(), bench.values(), part).value().sentence;
    };
    CHECK_THAT(why("gun"), containing(R"(because it is in the state "shut" and the input "push" is on.)"));
    bench.step();
    CHECK(why("lamp") == R"(The output "lamp" is on because it is in the state "open".)");
}

TEST_CASE("Renaming a pin renames it in the conditions and deeds", "[states]") {
    Circuit door = parseCircuit(std::string(kDoorText), "door");
    setMachinePins(door, {{"front"}, {"light"}});
    setMachinePins(door, {{"shove"}, {"light"}});
    CHECK(door.states[1].does == std::vector<std::string>{"light", "thruster.front if not shove"});
}

TEST_CASE("A world of states, wide gates, links and frames keeps its content and its future", "[files]") {
    const auto path = sourcePath("tests/formats/v2/drawings.pf");
    const Playfield field = loadPlayfield(path);
    CHECK((fileText(field) == readFile(path)));
    World world(field);
    for (int tick = 0; tick < 200; ++tick) world.step();
    CHECK(digest(world.snapshot()) == 0x0257127c285aed1d);
}

}  // namespace robugs::test
