#include "core/analysis/why.h"

#include <algorithm>

#include "core/analysis/bench.h"
#include "core/analysis/cause.h"
#include "core/analysis/hints.h"
#include "core/analysis/motion.h"
#include "core/analysis/nodes.h"
#include "core/files/files.h"
#include "core/world/senses.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

/// The robug faces north, with a wall in front and food two cells to its right.
Why whyInCorner(const std::string& parts, const std::string& part, const std::string& rules = {}) {
    const Playfield playfield = parsePlayfield(
        "playfield = 1\nmap = '''\n.#..\n....\n....\n'''\nrobugs = '''\n1 1 north a social id=1\n'''\n[rules]\n" +
            rules + "\n[designs.a.parts]\ngo = {kind='on'}\nnose = {kind='bumper'}\n" + parts,
        "corner");
    Playfield fed = playfield;
    fed.map.set({3, 1}, Cell::Food);
    return explain(fed, fed.robugs.front(), part).value();
}

}  // namespace

TEST_CASE("fixing the named causes fixes the outcome") {
    Dice dice(4);
    std::size_t named = 0;
    std::size_t possible = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Design design(randomCircuit(dice, dice.between(3, 60)));
        const Netlist& netlist = design.netlist();
        const auto toss = [&dice](int) { return dice.percent(50); };
        const Memory memory = randomMemory(dice, design);
        const std::vector<bool> values = evaluate(netlist, memory, toss).values;
        for (int node = 0; node < std::ssize(values); ++node) {
            if (!isOutcome(netlist.nodes[node].kind)) continue;
            const std::vector<int> grounds = findCause(netlist, memory, values, node).grounds;
            named += grounds.size();
            possible += values.size();
            bool holds = true;
            for (int attempt = 0; attempt < 12; ++attempt) {
                Memory other = randomMemory(dice, design);
                for (const int ground : grounds)
                    if (const int bit = netlist.nodes[ground].memoryBit; bit >= 0) other.set(bit, memory.test(bit));
                const auto read = [&](int n) -> bool { return std::ranges::count(grounds, n) ? values[n] : toss(n); };
                holds = holds && evaluate(netlist, other, read).values[node] == values[node];
            }
            INFO("trial " << trial << ", " << netlist.names[node]);
            REQUIRE(holds);
        }
    }
    CHECK(named > 100);
    CHECK(named * 10 < possible);
}

TEST_CASE("why names only what decides, and the cells that it saw") {
    const std::string parts =
        "eye = {kind='food_radar', facing='right'}\ntail = {kind='bumper', facing='back'}\n"
        "any = {kind='or', in=['tail','nose']}\nturn = {kind='rotate_right', in=['any']}\n"
        "both = {kind='and', in=['eye','nose']}\ngun = {kind='gun', in=['both']}\n"
        "idle = {kind='gun', facing='back', in=['tail']}\nloose = {kind='rotate_left'}";
    const Why turn = whyInCorner(parts, "turn");
    CHECK(turn.sentence == "Will turn right because the front bumper touches a wall.");
    CHECK(turn.parts == decltype(turn.parts){"any", "nose", "turn"});
    CHECK(turn.wires == decltype(turn.wires){{"any", 1}, {"turn", 0}});
    CHECK(turn.cells == std::vector<Point>{{1, 0}});
    const Why gun = whyInCorner(parts, "gun");
    CHECK(gun.sentence ==
          "Will fire forward because the right food radar sees food 2 cells away and the front bumper touches a wall.");
    CHECK(gun.cells == std::vector<Point>{{2, 1}, {3, 1}, {1, 0}});
    CHECK(whyInCorner(parts, "idle").sentence == "Will not fire backward because the back bumper touches nothing.");
    CHECK(whyInCorner(parts, "loose").sentence == "Will not turn left because nothing is wired to it.");
}

TEST_CASE("why owns up when an effector achieves nothing") {
    const std::string motor = "motor = {kind='thruster', in=['go']}\n";
    const std::string turn = "turn = {kind='rotate_right', in=['nose']}\n";
    const std::string tries = "Tries to push forward because it is wired to Always on, but ";
    CHECK(whyInCorner(motor, "motor").sentence == tries + "a wall is in the way.");
    CHECK(whyInCorner(motor + turn, "motor").sentence == "Will push forward because it is wired to Always on.");
    CHECK(whyInCorner(motor + turn, "motor", "slow_turns = true").sentence ==
          tries + "turning takes the whole tick here.");
    CHECK(whyInCorner(motor + "brake = {kind='thruster', facing='back', in=['nose']}", "motor").sentence ==
          tries + "the back thruster cancels it.");
    CHECK(whyInCorner(turn + "undo = {kind='rotate_left', in=['go']}", "turn").sentence ==
          "Tries to turn right because the front bumper touches a wall, but its turns cancel out.");
    CHECK(whyInCorner(turn + "spare = {kind='rotate_right'}", "spare").sentence ==
          "\"spare\" will rest because nothing is wired to it, but another part tries to turn right.");
}

TEST_CASE("a robug that is said to be blocked does not move that way") {
    int blocked = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Playfield playfield = randomPlayfield(seed, {9, 8, 24, 6});
        playfield.rules.death = Death::None;
        playfield.rules.starveAfter = 0;
        World world(playfield);
        world.step();
        for (const Robug& robug : playfield.robugs) {
            const Motion motion(playfield.designOf(robug).netlist(), Senses(playfield, robug).trace().values);
            const Point moved = world.locate(std::array{robug.id}).at(0) - robug.at;
            for (const Facing facing : {Facing::Front, Facing::Right, Facing::Back, Facing::Left}) {
                if (!motion.drives(facing)) continue;
                const Obstacle obstacle = findObstacle(playfield, robug, motion, facing);
                if (obstacle == Obstacle::None || obstacle == Obstacle::PassingRobug) continue;
                const Point step = unitStep(pointing(turned(robug.heading, motion.quarters), facing));
                REQUIRE(moved.x * step.x + moved.y * step.y == 0);
                ++blocked;
            }
        }
    }
    CHECK(blocked > 20);
}

TEST_CASE("on the bench a latch is explained by its switch, and then by its memory") {
    TestBench bench(makeDesign(loadCircuit(sourcePath("examples/robugs/latch.rb"))));
    const auto sentence = [&] { return explain(*bench.design(), bench.memory(), bench.values(), "forward")->sentence; };
    const int nose = bench.design()->netlist().find("nose").value();
    bench.flip(nose);
    CHECK(sentence() == "Will not push forward because the front bumper is on.");
    bench.step();
    bench.flip(nose);
    CHECK(sentence() ==
          "Will not push forward because the back bumper is off and a loop remembers that \"going back\" was on.");
    bench.reset();
    CHECK(sentence().starts_with("Will push forward"));
}

TEST_CASE("why and hints see through chips") {
    const Circuit circuit = parseCircuit(R"(robug = 1
[parts]
nose = { kind = "bumper" }
tail = { kind = "bumper", facing = "back" }
both = { kind = "chip", chip = "gate", in = ["nose", "tail"] }
lead = { kind = "chip", chip = "lead", in = ["both.y"] }
gun = { kind = "gun", in = ["lead.y"] }
[chips.gate.parts]
a = { kind = "input" }
b = { kind = "input" }
g = { kind = "and", in = ["a", "b"] }
y = { kind = "output", in = ["g"] }
[chips.lead.parts]
a = { kind = "input" }
horn = { kind = "gun", facing = "back", in = ["a"] }
y = { kind = "output", in = ["a"] })",
                                         "chips");
    TestBench bench(makeDesign(circuit));
    bench.flip(bench.design()->netlist().find("nose").value());
    const Why why = explain(*bench.design(), bench.memory(), bench.values(), "gun").value();
    CHECK(why.parts == decltype(why.parts){"both", "gun", "lead", "tail"});
    CHECK(why.wires == decltype(why.wires){{"both", 1}, {"gun", 0}, {"lead", 0}});
    const Why inside = explain(*bench.design(), bench.memory(), bench.values(), "lead/horn").value();
    CHECK(inside.sentence == "Will not fire backward because the back bumper is off.");
    CHECK(inside.parts == decltype(why.parts){"a", "horn"});
    CHECK(findHints(circuit).empty());
}

TEST_CASE("a chain of nearly 100,000 gates is explained and searched for hints") {
    Circuit circuit;
    std::string last = "nose";
    circuit.parts[last].kind = PartKind::Bumper;
    for (int i = 0; i < 99'001; ++i) {
        Part& gate = circuit.parts["g" + std::to_string(i)];
        gate.kind = PartKind::Not;
        gate.inputs = {std::exchange(last, "g" + std::to_string(i))};
    }
    circuit.parts["gun"].kind = PartKind::Gun;
    circuit.parts["gun"].inputs = {last};
    CHECK(findHints(circuit).empty());
    const TestBench bench(makeDesign(circuit));
    CHECK(explain(*bench.design(), {}, bench.values(), "gun")->sentence ==
          "Will fire forward because the front bumper is off.");
}

}  // namespace robugs::test
