#include "core/analysis/behaviour_table.h"
#include "core/analysis/bench.h"
#include "core/analysis/nodes.h"
#include "core/analysis/synthesis.h"
#include "core/analysis/why.h"
#include "core/exchange/blif.h"
#include "core/exchange/robug_pins.h"
#include "core/files/files.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

/// Red faces east along a row, with blue three cells on in a forest and another red just behind.
Playfield arenaLane(const std::string& parts, const std::string& rest = {}) {
    return parsePlayfield(R"(playfield = 1
map = '''
......
......
'''
terrain = '''
....T.
......
'''
locations = [{ at = [5, 1] }]
robugs = '''
1 0 east a red id=1
4 0 west idle blue id=2
0 0 east idle red id=3
'''
[designs.idle.parts]
[designs.a.parts]
go = { kind = "on" }
)" + parts + '\n' + rest,
                          "lane");
}

std::string whyInLane(const Playfield& lane) {
    return explain(lane, *lane.findRobug(1), "act").value().sentence;
}

Playfield laneCalling(const std::string& detector) {
    return arenaLane("eye = {kind=" + detector + "}\nact = {kind='call_b', in=['eye']}");
}

}  // namespace

TEST_CASE("why says what each arena detector finds") {
    const std::string calls = "Will call on channel B because ";
    const std::string rests = "Will not call on channel B because ";
    CHECK(whyInLane(laneCalling("'friend_radar', facing='back'")) ==
          calls + "the back friend radar sees a friend 1 cell away.");
    CHECK(whyInLane(laneCalling("'compass', facing='right'")) == calls + "the right compass points to the objective.");
    CHECK(whyInLane(laneCalling("'hit_sensor'")) == rests + "the front hit sensor felt no hit.");
    CHECK(whyInLane(laneCalling("'in_cover', facing='left'")) == rests + "it is not in cover.");
    CHECK(whyInLane(laneCalling("'gun_ready'")) == calls + "its gun is ready.");
    CHECK(whyInLane(laneCalling("'hear_c'")) == rests + "it hears nothing on channel C.");

    Playfield underFire = laneCalling("'missile_sensor'");
    underFire.missiles.push_back({.shooter = 2, .at = {3, 0}, .heading = Heading::West, .cellsLeft = 5});
    CHECK(whyInLane(underFire) == calls + "the front missile sensor sees a missile 2 cells away.");
}

TEST_CASE("why does not take an enemy in cover for a friend") {
    Playfield lane = laneCalling("'enemy_radar'");
    std::set<std::string> said;
    for (lane.seed = 0; lane.seed < 40; ++lane.seed) said.insert(whyInLane(lane));
    CHECK(said ==
          std::set<std::string>{
              "Will call on channel B because the front enemy radar sees an enemy 3 cells away.",
              "Will not call on channel B because the front enemy radar misses an enemy in cover 3 cells away."});
}

TEST_CASE("why owns up to reloading, strain, one step and a call that nobody hears") {
    const auto but = [](const Playfield& lane) {
        const std::string sentence = whyInLane(lane);
        return sentence.starts_with("Tries") ? sentence.substr(sentence.find(", but ") + 6) : "";
    };
    Playfield gunner = arenaLane("act = {kind='gun', in=['go']}");
    CHECK(but(gunner).empty());
    gunner.robugs.front().condition.reload = 1;
    CHECK(but(gunner) == "it is still reloading.");

    const std::string motor = "act = {kind='thruster', in=['go']}\nside = {kind='thruster', facing='right', in=['go']}";
    Playfield runner = arenaLane(motor);
    CHECK(but(runner).empty());
    runner.robugs.front().condition.strain = 6;
    CHECK(but(runner) == "it is still working off its last step.");
    CHECK(but(arenaLane(motor, "[rules]\none_step = true")) == "its one step in this tick is sideways.");
    CHECK(but(arenaLane(motor, "[chassis.fort]\ndesigns = ['a']\npace = 0")) == "its chassis cannot move.");

    Playfield loner = arenaLane("act = {kind='call_a', in=['go']}");
    CHECK(but(loner).empty());
    loner.robugs.front().type = RobugType::Social;
    CHECK(but(loner) == "only a team has a radio.");
}

TEST_CASE("every detector can be typed, reads back the same, and survives BLIF") {
    for (const PartInfo& kind : allParts()) {
        if (kind.role != PartRole::Detector) continue;
        const std::string name = detectorName(kind.kind, Facing::Left);
        INFO(name);
        CHECK((name == kind.word) != kind.directed);
        Circuit circuit = parseCircuit("robug = 1\n[parts]\nact = {kind='call_c', at=[9, 0]}", "typed");
        wireExpression(circuit, {"act", PinSide::Input, 0}, parseExpression(name, circuit));
        CHECK(expressionText(circuit, circuit.parts.at("act").input(0)) == name);
        const WiredRobug back = wireRobugPins(parseBlif(blifText(circuit), "typed.blif"));
        CHECK(Design(back.circuit).species() == Design(circuit).species());
    }
}

TEST_CASE("a part that is named after a detector is not taken for it") {
    Circuit circuit = parseCircuit(R"(robug = 1
[parts]
hurt = { kind = "input", at = [0, 0] }
pain = { kind = "hurt", facing = "back", at = [0, 7] }
gun = { kind = "gun", in = ["hurt"], at = [9, 0] })",
                                   "namesake");
    CHECK(BehaviourTable(circuit).inputCount() == 2);
    TestBench bench(makeDesign(circuit));
    bench.flip(bench.design()->netlist().find("pain").value());
    CHECK_FALSE(bench.values()[bench.design()->netlist().find("gun").value()]);
    CHECK(expressionText(circuit, "hurt") == "\"hurt\"");
    wireExpression(circuit, {"gun", PinSide::Input, 0}, parseExpression("hurt", circuit));
    CHECK(circuit.parts.at("gun").input(0) == "pain");
}

}  // namespace robugs::test
