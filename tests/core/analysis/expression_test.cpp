#include "core/analysis/behaviour_table.h"
#include "core/analysis/nodes.h"
#include "core/analysis/synthesis.h"
#include "core/board/layout.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

Circuit gunWithPins() {
    return parseCircuit(R"(robug = 1
[parts]
a = { kind = "input", at = [0, 0] }
b = { kind = "input", at = [0, 7] }
c = { kind = "input", at = [0, 14] }
gun = { kind = "gun", at = [9, 3] })",
                        "pins");
}

void typeForGun(Circuit& circuit, const std::string& text) {
    wireExpression(circuit, {"gun", PinSide::Input, 0}, parseExpression(text, circuit));
}

/// Whether the gun fires for abc = 000, 001 and so on.
std::string firingOf(const std::string& text) {
    Circuit circuit = gunWithPins();
    typeForGun(circuit, text);
    const BehaviourTable table(circuit);
    std::string column;
    for (std::size_t row = 0; row < table.rowCount(); ++row) column += table.row(row).back() ? '1' : '0';
    return column;
}

std::string complaintAbout(const std::string& text) {
    try {
        parseExpression(text, gunWithPins());
    } catch (const ExpressionError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("expressions bind as usual") {
    CHECK(firingOf("a or b and not c") == "00101111");
    CHECK(firingOf("(a || b) & !c") == "00101010");
    CHECK(firingOf("a XOR b and c") == "00011110");
    CHECK(firingOf("a nand b nand c") == "10101011");
    CHECK(firingOf("off nor \"c\"") == "10101010");
    CHECK(firingOf("on") == "11111111");
    CHECK(firingOf("false") == "00000000");
}

TEST_CASE("a bad expression is refused by column") {
    CHECK(complaintAbout("a and bumper.frnot") ==
          "column 7: unknown word \"bumper.frnot\"; did you mean \"bumper.front\"?");
    CHECK(complaintAbout("food") == "column 1: unknown word \"food\"; did you mean \"food_radar.front\"?");
    CHECK(complaintAbout("a adn b") == "column 3: unknown operator \"adn\"; did you mean \"and\"?");
    CHECK(complaintAbout("a and") == "column 6: a detector or a part's name is missing");
    CHECK(complaintAbout("a or (b") == "column 6: this bracket is never closed");
    CHECK(complaintAbout("a)") == "column 2: this bracket was never opened");
    CHECK(complaintAbout("a + b") == "column 3: this character has no meaning here");
    CHECK(complaintAbout("gun") == "column 1: \"gun\" has no output");
    CHECK(complaintAbout(std::string(900, '(')) == "column 34: an expression nests 32 deep at most");
    CHECK(complaintAbout(std::string(900, '!')) == "column 34: an expression nests 32 deep at most");
    CHECK(complaintAbout(std::string(5000, 'a')) == "column 1001: an expression has 1000 characters at most");
}

TEST_CASE("a label is read and written, unless it could mean another part") {
    const auto echo = [](const std::string& labelOfA, const std::string& labelOfB, const std::string& text) {
        Circuit circuit = gunWithPins();
        circuit.parts.at("a").label = labelOfA;
        circuit.parts.at("b").label = labelOfB;
        typeForGun(circuit, text);
        return expressionText(circuit, circuit.parts.at("gun").input(0));
    };
    CHECK(echo("Ü", "carry in", "Ü or \"carry in\"") == "Ü or \"carry in\"");
    CHECK(echo("not", "say \"b\"", "a or b") == "\"not\" or b");
    CHECK(echo("c", "", "a or c") == "a or c");
    CHECK(echo("X", "X", "a or b") == "a or b");
    CHECK_THROWS_WITH(echo("X", "X", "X"), containing("several parts are labelled"));
}

TEST_CASE("an expression reuses detectors, replaces its old gates and moves no other part") {
    const Circuit before = gunWithPins();
    Circuit circuit = before;
    typeForGun(circuit, "food_radar.left and not bumper.front");
    CHECK(circuit.parts.size() == 8);
    CHECK(expressionText(circuit, circuit.parts.at("gun").input(0)) == "food_radar.left and not bumper.front");
    typeForGun(circuit, "delay(bumper.front) or (a and food_radar.left)");
    CHECK(circuit.parts.size() == 9);
    CHECK(!circuit.parts.contains("not"));
    for (const auto& [name, part] : circuit.parts) {
        CHECK(roomAround(circuit, {name}).isFree(*part.at));
        if (before.parts.contains(name))
            CHECK(part.at == before.parts.at(name).at);
        else
            CHECK(part.at->x < circuit.parts.at("gun").at->x);
    }
}

TEST_CASE("typing the present logic again keeps the behaviour") {
    Dice dice(11);
    for (int trial = 0; trial < 150; ++trial) {
        Circuit circuit = randomCircuit(dice, 11);
        tidy(circuit);
        const Circuit before = circuit;
        for (const auto& [name, part] : before.parts)
            if (info(part.kind).role == PartRole::Effector)
                wireExpression(circuit, {name, PinSide::Input, 0},
                               parseExpression(expressionText(circuit, circuit.parts.at(name).input(0)), circuit));
        const BehaviourTable old(before);
        const BehaviourTable now(circuit);
        INFO(fileText(before) << fileText(circuit));
        REQUIRE(now.headings() == old.headings());
        bool isSame = true;
        for (std::size_t row = 0; row < old.rowCount(); ++row) isSame = isSame && now.row(row) == old.row(row);
        REQUIRE(isSame);
    }
}

TEST_CASE("detectors without a label are listed by kind and facing") {
    const Circuit circuit = parseCircuit(
        "robug = 1\n[parts]\nbumper = {kind='bumper'}\nbumper2 = {kind='bumper', facing='left'}\n"
        "bumper3 = {kind='bumper'}\nbumper4 = {kind='bumper', label='Nose'}",
        "a.rb");
    CHECK(expressionNames(circuit, 9) == std::vector<std::string>{"bumper.front", "bumper.left", "Nose"});
}

TEST_CASE("A table's captions give way to names where two would be alike") {
    const Circuit circuit = parseCircuit(
        "robug = 1\n[parts]\ngun = {kind='gun'}\ngun2 = {kind='gun'}\nrotate_right = {kind='rotate_right'}\n"
        "z = {kind='gun', label='gun2'}",
        "guns.rb");
    CHECK(BehaviourTable(circuit, BehaviourTable::Parts::ByCaption).headings() ==
          std::vector<std::string>{"gun", "gun2", "Turn right", "z"});
}

TEST_CASE("an expression takes every detector as the board shows it, and the help lists them all") {
    const auto kindOf = [](const std::string& text) { return parseExpression(text, gunWithPins()).back().kind; };
    for (const PartInfo& kind : allParts()) {
        if (kind.role != PartRole::Detector) continue;
        CHECK(kindOf('"' + kindTitle({.kind = kind.kind, .facing = Facing::Left}) + '"') == kind.kind);
        CHECK_THAT(expressionDetectors(kind.directed), containing(std::string(kind.word)));
    }
    CHECK(kindOf("Incoming.Left") == PartKind::MissileSensor);
    CHECK(parseExpression("incoming.left", gunWithPins()).back().facing == Facing::Left);
    CHECK(kindOf("always_on") == PartKind::On);
    CHECK_THAT(complaintAbout("incoming"), containing("incoming.front"));
    CHECK_THAT(expressionDetectors(true), containing("missile_sensor (incoming)"));

    Circuit labelled = gunWithPins();
    labelled.parts.at("a").label = "incoming.left";
    CHECK(parseExpression("incoming.left", labelled).back().source == "a");
}

}  // namespace robugs::test
