#include "core/exchange/blif.h"

#include <fmt/format.h>

#include "core/board/chip_edits.h"
#include "core/board/layout.h"
#include "core/exchange/robug_pins.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/core/exchange/outside.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

using Ticks = std::vector<std::string>;

Ticks runBlif(const std::string& text, const Ticks& inputs) {
    return outputsFor(parseBlif(text, "t.blif"), inputs);
}

}  // namespace

TEST_CASE("Every table of up to three inputs is read rightly, by its ones and by its zeros", "[exchange]") {
    for (int width = 1; width <= 3; ++width) {
        Ticks rows;
        for (int row = 0; row < 1 << width; ++row) rows.push_back(fmt::format("{:0{}b}", row, width));
        for (unsigned listed = 1; listed < 1U << rows.size(); ++listed) {
            for (const char gives : {'0', '1'}) {
                std::string text =
                    fmt::format(".inputs {0}\n.outputs y\n.names {0}y\n", std::string("a b c ").substr(0, 2 * width));
                Ticks expected;
                for (std::size_t i = 0; i < rows.size(); ++i) {
                    const bool isListed = (listed >> i & 1) != 0;
                    if (isListed) text += rows[i] + ' ' + gives + '\n';
                    expected.emplace_back(isListed == (gives == '1') ? "1" : "0");
                }
                INFO(text);
                REQUIRE(runBlif(text, rows) == expected);
            }
        }
    }
}

TEST_CASE("BLIF's oddities are read", "[exchange]") {
    SECTION("constants") {
        CHECK(runBlif(".outputs a b c d\n.names a\n.names b\n1\n.names c\n0\n.names a b d\n01 1", {""}) ==
              Ticks{"0101"});
    }
    SECTION("continued lines, comments, repeated lists, late definitions and skipped sections") {
        const std::string text =
            "# not continued \\\n.model odd\r\n.inputs a\\b \\\n c\n.inputs d # more\n.outputs y d\n"
            ".default_input_arrival 0 0\n.names late y\n0 1\n.names a\\b c d late\n1\\\n-0 1\n01 \\\n1 1\n"
            ".exdc\n.inputs c\n.outputs y\n.names c y\n1 1\n";
        CHECK(runBlif(text, {"100", "110", "011", "111"}) == Ticks{"00", "00", "01", "11"});
    }
    SECTION("a table of 80 inputs") {
        std::string names;
        for (int i = 0; i < 80; ++i) names += fmt::format(" i{}", i);
        const std::string ones(80, '1');
        const std::string text = fmt::format(".inputs{0}\n.outputs y\n.names{0} y\n{1} 1\n", names, ones);
        CHECK(runBlif(text, {ones, ones.substr(1) + '0'}) == Ticks{"1", "0"});
        CHECK(parseBlif(text, "t.blif").parts.size() == 80 + 79 + 1);
    }
    SECTION("start values") {
        CHECK(
            runBlif(".inputs d\n.outputs a b c e f\n.latch d a 0\n.latch d b 1\n.latch d c 2\n.latch d e 3\n.latch d f",
                    {"0", "1", "1"}) == Ticks{"01000", "00000", "11111"});
    }
    SECTION("each use of a model has its own wires and memory, and a clock may pass through plain wires") {
        const std::string text =
            ".model top\n.inputs clk d\n.outputs q\n.names clk c2\n1 1\n.subckt late i=d o=m c=clk\n"
            ".subckt late c=c2 o=q i=m\n.end\n.model late\n.inputs c i\n.outputs o\n.latch i m re c 1\n.conn m o\n";
        CHECK(runBlif(text, {"00", "01", "00", "00", "00"}) == Ticks{"1", "1", "0", "1", "0"});
    }
}

TEST_CASE("Pins keep their names and order through a .rb file and back", "[exchange]") {
    const std::string pins = ".model m.1\n.inputs z d[1] d[0] d-0 $a\\b é clk\n.outputs y z D[0] 1\n";
    const Circuit chip = parseBlif(pins + ".names y\n.names D[0]\n.latch z 1 re clk 0\n", "t.blif");
    const std::string text = blifText(parseCircuit(fileText(chip), "t.rb"));
    CHECK_THAT(text, containing(pins) && containing(" re clk 0\n"));
}

TEST_CASE("A circuit with chips within chips behaves the same after a trip through BLIF", "[exchange]") {
    Circuit circuit = parseCircuit(R"(robug = 1
[parts]
a = { kind = "input", pin = 0 }
b = { kind = "input", pin = 1 }
y = { kind = "output", pin = 0 }
z = { kind = "output", pin = 1 }
)",
                                   "twice.rb");
    circuit.chips["late"] = std::make_shared<const Circuit>(
        parseBlif(".inputs d e\n.outputs q\n.names d e m\n10 1\n.latch m q 0\n", "late.blif"));
    circuit.parts["one"] = {.kind = PartKind::Chip, .inputs = {"a", "b"}, .chip = "late"};
    circuit.parts["two"] = {.kind = PartKind::Chip, .inputs = {"one.q", "a"}, .chip = "late"};
    circuit.parts["y"].inputs = {"one.q"};
    circuit.parts["z"].inputs = {"two.q"};
    layOut(circuit);
    packChip(circuit, {"two"});
    REQUIRE(circuit.chips.size() == 2);

    const std::string text = blifText(circuit);
    CHECK(runBlif(text, {"10", "00", "10", "11", "00"}) == Ticks{"00", "10", "01", "10", "00"});
    const Ticks inputs = randomInputs(circuit, 1, 200);
    CHECK(runBlif(text, inputs) == outputsFor(circuit, inputs));
}

TEST_CASE("BLIF that a chip cannot do is refused by name and line", "[exchange]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".gate nand2 A=a B=b O=y", ":4: .gate is not supported"},
        {".mlatch dff D=a Q=y NIL", ":4: .mlatch is not supported"},
        {".frob", ":4: the command \".frob\" is not supported"},
        {".latch a y re a\n.latch a z re b", ":5: several clocks"},
        {".latch a y re b\n.latch a z fe b", ":5: several clocks"},
        {".latch a y ah b 0", ":4: latch \"y\" is level-sensitive"},
        {".latch a y as b 0", ":4: latch \"y\" is asynchronous"},
        {".latch a y 4", ":4: latch \"y\" must start at"},
        {".names a b c\n11 1\n.latch a y re c", ":6: the clock \"c\" is not an input"},
        {".latch a y re a", ":4: the clock \"a\" is also used as a signal"},
        {"", ":3: nothing drives wire \"y\""},
        {".names a c y\n11 1", ":4: nothing drives wire \"c\""},
        {".latch a y\n.names y", ":5: wire \"y\" is driven twice: here and on line 4"},
        {".names a", ":4: wire \"a\" is driven twice"},
        {".outputs y", ":4: output \"y\" is listed twice"},
        {".names a y y\n11 1", ":4: wire \"y\" depends on itself"},
        {".names a b y\n11 1\n00 0", ":6: the table of \"y\" mixes"},
        {".names a b y\n1 1", ":5: a row of \"y\""},
        {".names a b y\n1x 1", ":5: a row of \"y\""},
        {"11 1", ":4: \"11\" is neither"},
        {".end\n.names y", ":5: \".names\" comes after .end"},
        {".subckt gone a=a", ":4: there is no model \"gone\""},
        {".subckt $_DFF_PN0_ D=a", ":4: the Yosys cell \"$_DFF_PN0_\""},
        {".subckt m a=a", ":4: model \"m\" contains itself"},
        {".subckt n q=a\n.model n", ":4: model \"n\" has no pin \"q\""},
        {".subckt n a=a\n.model n\n.inputs a\n.blackbox", ":5: model \"n\" is a .blackbox"},
        {".names c d\n1 1\n.latch d y", ":6: nothing drives wire \"c\""},
        {".names a Z\xE4hler y", ":4: this is not UTF-8"},
        {".model m", ":4: there are two models"},
    };
    for (const auto& [lines, message] : cases)
        CHECK_THROWS_WITH(parseBlif(".model m\n.inputs a b\n.outputs y\n" + lines, "t.blif"),
                          containing("t.blif" + message));
    CHECK_THROWS_WITH(parseBlif("# nothing\n", "t.blif"), containing("holds no model"));
}

TEST_CASE("BLIF that is too large is refused", "[exchange]") {
    std::string text = ".inputs a w0\n";
    for (std::size_t i = 0; i < kMaxParts - 2; ++i) text += fmt::format(".names a w{} w{}\n11 1\n", i, i + 1);
    CHECK(parseBlif(text, "t.blif").parts.size() == kMaxParts);
    CHECK_THROWS_WITH(parseBlif(text + ".names a w7 last\n00 1", "t.blif"),
                      containing("t.blif:199998: this takes the design past the limit"));

    std::string doubling;
    for (int i = 0; i < 60; ++i) doubling += fmt::format(".model m{0}\n.subckt m{1}\n.subckt m{1}\n", i, i + 1);
    CHECK_THROWS_WITH(parseBlif(doubling + ".model m60", "t.blif"), containing("expands far past the limit"));
}

TEST_CASE("A random circuit does the same after a trip through BLIF", "[exchange]") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Circuit circuit = randomCircuit(dice);
        const Ticks inputs = randomInputs(circuit, seed, 20);
        REQUIRE(runBlif(blifText(circuit), inputs) == outputsFor(circuit, inputs));
    }
}

TEST_CASE("Exported robugs come back as robugs that live the same lives", "[exchange]") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        INFO("seed " << seed);
        Playfield before = randomPlayfield(seed, {});
        // Species and memory are spelled otherwise afterwards.
        before.rules.death = Death::Dies;
        before.rules.mutationThousandths = before.rules.upkeepThousandths = 0;
        for (Robug& robug : before.robugs) {
            robug.memory = {};
            robug.type = RobugType::Independent;
        }
        Playfield after = before;
        for (KeyedDesign& keyed : after.designs)
            keyed.design = makeDesign(wireRobugPins(parseBlif(blifText(keyed.design->circuit()), "t.blif")).circuit);
        const auto lives = [](const Playfield& start) {
            World world(start);
            for (int tick = 0; tick < 30; ++tick) world.step();
            std::map<RobugId, std::pair<Point, Heading>> places;
            for (const Robug& robug : world.snapshot().robugs) places[robug.id] = {robug.at, robug.heading};
            return places;
        };
        REQUIRE((lives(before) == lives(after)));
    }
}

TEST_CASE("Only pins that are named after a part of their side become parts", "[exchange]") {
    const WiredRobug robug =
        wireRobugPins(parseBlif(".inputs CLK Bumper_Left random[1] gun_back bumber\n.outputs gun rotate_left_2\n.names "
                                "gun\n.names rotate_left_2",
                                "t.blif"));
    CHECK(robug.pinsWired == 4);
    CHECK(robug.pinsLeft == std::vector<std::string>{"bumber", "gun_back"});
    CHECK(robug.circuit.parts.at("Bumper_Left") == Part{.kind = PartKind::Bumper, .facing = Facing::Left});
    CHECK(robug.circuit.parts.at("rotate_left_2").kind == PartKind::RotateLeft);
    CHECK_FALSE(robug.circuit.parts.contains("CLK"));
}

TEST_CASE("What other programs leave in BLIF does not change what it computes", "[exchange]") {
    const std::string both = ".model both\n.inputs a b c\n.outputs y z\n.names a b y\n11 1\n.names c z\n0 1\n";
    for (const std::string& body : std::vector<std::string>{
             ".names a b y\n11 1\n.attrib keep 1", ".names a b $true $false $undef y\n11100 1",
             "# Z\xE4hler\n.names a b y # \xFC\n11 1", ".names a b floating y\n11- 1",
             ".names a b y\n11 1\n.names floating a unused\n11 1\n.latch adrift spare 0",
             ".names a b y\n11 1\n.end\n.model ram\n.inputs d\n.outputs q\n.blackbox",
             ".subckt both a=a b=b c=unconn y=y z=unconn\n.subckt both a=b b=a y=unconn z=unconn\n" + both,
             ".subckt both a=a b=$true y=m\n.subckt both a=m b=b y=y\n" + both}) {
        INFO(body);
        CHECK(runBlif(".model top\n.inputs a b\n.outputs y\n" + body, {"00", "01", "10", "11"}) ==
              Ticks{"0", "0", "0", "1"});
    }
}

TEST_CASE("The design is the model that no other uses, wherever it stands", "[exchange]") {
    const std::string half = ".model half\n.inputs a b\n.outputs s\n.names a b s\n10 1\n01 1\n";
    const std::string parity =
        ".model parity\n.inputs p q r\n.outputs odd\n.subckt half a=p b=q s=t\n.subckt half a=t b=r s=odd\n";
    const std::string spare = ".model spare\n.outputs y\n.names y\n";
    for (const std::string& text : {half + parity, parity + half, ".model ram\n.blackbox\n" + half + parity}) {
        Warnings warnings;
        CHECK(parseBlif(text, "t.blif", {}, &warnings).name == "parity");
        CHECK(warnings.empty());
        CHECK(runBlif(text, {"100", "101", "111"}) == Ticks{"1", "0", "1"});
    }
    Warnings warnings;
    CHECK(parseBlif(parity + half + spare, "t.blif", {}, &warnings).name == "parity");
    CHECK_THAT(warnings.at(0), containing("t.blif:12: model \"spare\" is left out"));
    CHECK_THROWS_WITH(parseBlif(half + parity + spare, "t.blif"),
                      containing("t.blif:12: either \"parity\" or \"spare\""));
}

}  // namespace robugs::test
