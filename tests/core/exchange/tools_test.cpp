// Other people's programs judge what we read and write.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/exchange/blif.h"
#include "core/exchange/verilog.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/cli/console.h"
#include "tests/core/exchange/outside.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

/// ABC's verdict on two BLIF texts. It matches their pins by name.
bool abcProvesEqual(const std::string& first, const std::string& second) {
    const ScratchFolder folder;
    saveFile(folder / "a.blif", first);
    saveFile(folder / "b.blif", second);
    const char* command = first.find(".latch") == std::string::npos ? "cec" : "dsec";
    const std::string verdict = runTool(folder, fmt::format("berkeley-abc -c '{} a.blif b.blif'", command));
    INFO(verdict);
    REQUIRE_THAT(verdict, containing("Networks are equivalent") || containing("NOT EQUIVALENT"));
    return verdict.find("Networks are equivalent") != std::string::npos;
}

std::string throughRobugs(const std::string& blif) {
    return blifText(parseCircuit(fileText(parseBlif(blif, "t.blif")), "t.rb"));
}

std::string compiledByYosys(const std::string& verilog, const std::string& options) {
    const ScratchFolder folder;
    saveFile(folder / "in.v", verilog);
    runTool(folder, "yosys -q -p 'synth " + options + "; dffunmap; write_blif out.blif' in.v");
    return readFile(folder / "out.blif");
}

std::string manualsYosysLine() {
    const std::string page = readFile(sourcePath("docs/other-tools.md"));
    const std::size_t start = page.find("yosys -p");
    return page.substr(start, page.find('\n', start) - start);
}

/// Follows the manual, with this file in the place of its brain.v.
Circuit robugByTheManual(std::string_view verilogFile) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "docs");
    std::filesystem::copy_file(sourcePath(verilogFile), folder / "docs/brain.v");
    runTool(folder, manualsYosysLine());
    const CommandResult result = runCli({"convert", folder / "brain.blif", folder / "brain.rb", "--robug"});
    REQUIRE(result.status == 0);
    CHECK_THAT(result.err, !containing("start value"));
    return loadCircuit(folder / "brain.rb");
}

/// Where a robug is after each tick. It starts at the left of the middle row, facing east.
std::vector<Point> walkOf(const Circuit& robug, const std::string& map, int ticks) {
    Playfield field = parsePlayfield("playfield = 1\nmap = '''\n" + map +
                                         "'''\nrobugs = '0 1 east b red'\n"
                                         "[rules]\nbirths = false\n[designs.b]\n",
                                     "t.pf");
    substituteDesign(field, 0, makeDesign(robug));
    World world(field);
    std::vector<Point> walk;
    for (int tick = 0; tick < ticks; ++tick) {
        world.step();
        walk.push_back(world.snapshot().robugs.front().at);
    }
    return walk;
}

/// Runs the exported module in Icarus, with its ports connected by position, and compares each tick with our engine.
void compareWithIcarus(const Circuit& circuit, const std::string& module, std::uint64_t seed) {
    const auto inputs = randomInputs(circuit, seed, 40);
    const auto expected = outputsFor(circuit, inputs);
    const std::size_t inputCount = inputs.front().size();
    const std::size_t outputCount = expected.front().size();
    std::vector<std::string> ports;
    for (std::size_t i = 1; i <= inputCount; ++i) ports.push_back(fmt::format("in[{}]", i));
    for (std::size_t i = 1; i <= outputCount; ++i) ports.push_back(fmt::format("out[{}]", i));
    if (!Netlist(circuit).remembered.empty()) ports.emplace_back("clock");

    // Bit 0 is spare, so that no vector is empty.
    std::string bench = fmt::format(
        "module bench; reg clock = 0; reg [0:{}] in; wire [0:{}] out; assign out[0] = 0; {} tested({}); initial "
        "begin\n",
        inputCount, outputCount, module, fmt::join(ports, ", "));
    for (const std::string& tick : inputs)
        bench +=
            fmt::format("in = {}'b0{}; #1 $display(\"%b\", out); clock = 1; #1 clock = 0;\n", inputCount + 1, tick);
    const ScratchFolder folder;
    saveFile(folder / "t.v", verilogText(circuit) + bench + "end endmodule\n");
    CHECK(runTool(folder, "iverilog -o t t.v && vvp t") == fmt::format("0{}\n", fmt::join(expected, "\n0")));
}

Circuit awkwardlyNamed() {
    Circuit circuit{.name = "my\nmodule"};
    int number = 0;
    for (const char* label :
         {"wire",  "logic", "a b", "a_b", "a\nendmodule", "//",  "/*",   "`define", "\"", "(*",  "1",   "$x",
          "größe", "x\\",   "#",   "@",   ".end",         "clk", "d[0]", "reg0",    " ",  "a;b", "1'b0"}) {
        const std::string id = std::to_string(number++);
        circuit.parts["i" + id] = {.kind = PartKind::Input, .label = label};
        circuit.parts["reg" + id] = {.kind = PartKind::Toggle, .inputs = {"i" + id}};
        circuit.parts["o" + id] = {.kind = PartKind::Output, .inputs = {"reg" + id}, .label = label};
    }
    return circuit;
}

}  // namespace

TEST_CASE("ABC proves that the public BLIF files survive a round trip", "[exchange][public]") {
    if (!haveTools({"berkeley-abc"}) || !havePublicFiles()) return;
    for (const std::string name :
         {"epfl_ctrl", "lgsynth91_C17", "lgsynth91_mult16a", "lgsynth91_s27", "mcnc_dekoder", "yosys_counter"}) {
        INFO(name);
        const std::string original = readFile(publicFile(name + ".blif"));
        // ABC's cec cannot take a don't-care section with several outputs. Without it, the claim is the stronger.
        CHECK(abcProvesEqual(original.substr(0, original.find(".exdc")), throughRobugs(original)));
    }
}

TEST_CASE("ABC proves a round trip, and notices a wrong row or start value", "[exchange][programs]") {
    if (!haveTools({"berkeley-abc"})) return;
    const auto vote = [](const std::string& row, const std::string& ending) {
        return ".model vote\n.inputs a b c\n.outputs y\n.names a b c m\n11- 1\n1-1 1\n" + row + " 1\n" + ending +
               "\n.end\n";
    };
    const std::string plain = vote("-11", ".names m y\n1 0");
    CHECK(abcProvesEqual(plain, throughRobugs(plain)));
    CHECK_FALSE(abcProvesEqual(plain, throughRobugs(vote("-10", ".names m y\n1 0"))));
    const std::string late = vote("-11", ".latch m y 1");
    CHECK(abcProvesEqual(late, throughRobugs(late)));
    CHECK_FALSE(abcProvesEqual(late, throughRobugs(vote("-11", ".latch m y 0"))));
}

TEST_CASE("ABC reads the BLIF of robugs with memory and loops, and proves its round trip", "[exchange][programs]") {
    if (!haveTools({"berkeley-abc"})) return;
    for (const std::string name : {"mower", "latch", "reverser"}) {
        INFO(name);
        const std::string text = blifText(loadCircuit(sourcePath("examples/robugs/" + name + ".rb")));
        CHECK(abcProvesEqual(text, throughRobugs(text)));
    }
}

TEST_CASE("Icarus runs exported random circuits as our engine does", "[exchange][programs]") {
    if (!haveTools({"iverilog", "vvp"})) return;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = randomCircuit(dice, dice.between(10, 80));
        circuit.name.clear();
        // Any wire may be wrong, so show them all.
        for (const auto& [name, part] : std::map(circuit.parts))
            if (info(part.kind).hasOutput()) circuit.parts["see" + name] = {.kind = PartKind::Output, .inputs = {name}};
        compareWithIcarus(circuit, "robug", seed);
    }
}

TEST_CASE("Users' names stay names in Verilog and BLIF", "[exchange]") {
    const Circuit circuit = awkwardlyNamed();
    const auto inputs = randomInputs(circuit, 1, 10);
    CHECK(outputsFor(parseBlif(blifText(circuit), "t.blif"), inputs) == outputsFor(circuit, inputs));
    CHECK_THAT(verilogText(circuit), containing("input wire \\wire ,") && containing("input wire \\d[0] ,"));
}

TEST_CASE("Icarus takes users' names for names", "[exchange][programs]") {
    if (haveTools({"iverilog", "vvp"})) compareWithIcarus(awkwardlyNamed(), "my_module", 1);
}

TEST_CASE("Yosys's modules, enables, resets and start values are read", "[exchange][programs]") {
    if (!haveTools({"yosys"})) return;
    const std::string blif = compiledByYosys(R"(
        module top(input clk, reset, up, output [1:0] n); count c(clk, reset, up, n); endmodule
        module count(input clk, reset, up, output reg [1:0] n = 2);
            always @(posedge clk) if (reset) n <= 1; else if (up) n <= n + 1;
        endmodule)",
                                             "-top top");
    CHECK_THAT(blif, containing(".subckt count"));
    CHECK(outputsFor(parseBlif(blif, "t.blif"), {"000", "001", "001", "010", "000"}) ==
          std::vector<std::string>{"01", "01", "11", "00", "10"});
}

TEST_CASE("The manual's Yosys line makes robugs that do what their Verilog says", "[exchange][programs]") {
    if (!haveTools({"yosys"})) return;
    using Walk = std::vector<Point>;
    CHECK(walkOf(robugByTheManual("docs/brain.v"), "..*..\n.....\n.....\n", 3) == Walk{{1, 1}, {2, 1}, {2, 0}});
    CHECK(walkOf(robugByTheManual("tests/core/exchange/samples/patrol.v"), "....\n...#\n....\n", 6) ==
          Walk{{1, 1}, {2, 1}, {2, 1}, {2, 1}, {2, 1}, {1, 1}});
    const Circuit waiting = robugByTheManual("tests/core/exchange/samples/seen.v");
    CHECK(walkOf(waiting, "....\n....\n....\n", 2) == Walk{{0, 1}, {0, 1}});
    CHECK(walkOf(waiting, "....\n...*\n....\n", 2) == Walk{{0, 1}, {1, 1}});
}

TEST_CASE("Messages give the same Yosys line as the manual", "[exchange]") {
    CHECK(manualsYosysLine() == fmt::format("yosys -p \"{}\" docs/brain.v", kYosysScript));
}

TEST_CASE("Verilog avoids the names that Verilator refuses", "[exchange]") {
    Circuit circuit{.name = "carry"};
    for (const char* name : {"process", "mailbox", "semaphore", "super", "this", "carry"})
        circuit.parts[name] = {.kind = PartKind::Input};
    circuit.parts["carry_top"] = {.kind = PartKind::Output, .inputs = {"carry"}};
    const std::string text = verilogText(circuit);
    for (const char* port : {"process_", "mailbox_", "semaphore_", "super_", "this_", "carry"})
        CHECK_THAT(text, containing(fmt::format("input wire {},", port)));
    CHECK_THAT(text, containing("module carry_top_top ("));
}

}  // namespace robugs::test
