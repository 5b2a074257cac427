#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("convert goes by extension, in any letter case", "[cli][exchange]") {
    const ScratchFolder folder;
    const auto convert = [&](const char* in, const char* out) {
        return runCli({"convert", folder / in, folder / out});
    };
    saveFile(folder / "pen.MAP", "type octile\nheight 2\nwidth 3\nmap\n@..\n..T\n");
    saveFile(folder / "a.Blif", ".inputs bumper_left spare\n.outputs gun\n.names bumper_left gun\n0 1\n");

    SECTION("a map") {
        REQUIRE(convert("pen.MAP", "pen.PF").status == 0);
        CHECK(loadPlayfield(folder / "pen.PF").name == "pen");
        CHECK(loadPlayfield(folder / "pen.PF").map.count(Cell::Wall) == 2);
    }
    SECTION("a chip, to Verilog and back to BLIF") {
        REQUIRE(convert("a.Blif", "a.rb").status == 0);
        REQUIRE(convert("a.rb", "a.V").status == 0);
        REQUIRE(convert("a.rb", "b.blif").status == 0);
        CHECK_THAT(readFile(folder / "a.V"), containing("module a (") && containing("= ~bumper_left;"));
        CHECK_THAT(readFile(folder / "b.blif"), containing(".inputs bumper_left spare\n"));
    }
    SECTION("a robug") {
        const CommandResult result = runCli({"convert", folder / "a.Blif", folder / "a.rb", "--robug"});
        CHECK_THAT(result.err, containing("\"spare\" names no part"));
        CHECK(loadCircuit(folder / "a.rb").parts.at("gun").kind == PartKind::Gun);
    }
    SECTION("latches without a start value") {
        saveFile(folder / "late.blif",
                 ".inputs d\n.outputs a b c e\n.latch d a 0\n.latch d b 2\n.latch d c 3\n.latch d e\n");
        const CommandResult result = convert("late.blif", "late.rb");
        CHECK(result.status == 0);
        CHECK_THAT(result.err, containing("late.blif:4: latch \"b\" and 2 more have no start value"));
    }
    SECTION("our own file, whatever it is called") {
        saveFile(folder / "mine.map", "robug = 1\n");
        CHECK(convert("mine.map", "mine.v").status == 0);
    }
    SECTION("a refusal leaves the output alone") {
        saveFile(folder / "old.rb", "old");
        saveFile(folder / "bad.blif", ".model m\n.gate x\n");
        saveFile(folder / "brain.v", "module brain; endmodule\n");
        CHECK_THAT(convert("bad.blif", "old.rb").err, containing("bad.blif:2: .gate"));
        saveFile(folder / "idle.blif", ".model top\n.inputs a b\n.names a b y\n11 1\n");
        CHECK_THAT(convert("idle.blif", "old.rb").err, containing("idle.blif: model \"top\" has no .outputs"));
        CHECK_THAT(convert("brain.v", "old.rb").err, containing("yosys -p"));
        CHECK_THAT(convert("pen.MAP", "old.rb").err, containing("only as .pf"));
        CHECK(convert("a.Blif", "a.txt").status == 1);
        CHECK(readFile(folder / "old.rb") == "old");
    }
}

TEST_CASE("convert takes a design out of a playfield, simplifies it and says what it does", "[cli][simplify]") {
    const ScratchFolder folder;
    saveFile(folder / "a.pf", R"(playfield = 1
map = "..\n.."
[designs.junky.parts]
eye = { kind = "food_radar", facing = "right" }
a = { kind = "nor", in = ["eye"] }
b = { kind = "xor", in = ["a"] }
motor = { kind = "thruster", in = ["b"] }
)");
    const CommandResult result =
        runCli({"convert", folder / "a.pf", folder / "a.rb", "--design", "junky", "--simplify"});
    CHECK_THAT(result.out, containing("motor: Pushes forward unless it sees food on the right.\n"));
    CHECK(loadCircuit(folder / "a.rb").parts.size() == 3);
    CHECK_THAT(runCli({"convert", folder / "a.pf", folder / "b.rb", "--simplify"}).err, containing("--design KEY"));
    CHECK(runCli({"convert", folder / "a.rb", folder / "b.rb", "--design", "junky"}).status == 1);
}

TEST_CASE("convert --help names both endings of Verilog") {
    CHECK_THAT(runCli({"convert", "--help"}).out, containing(".v ") && containing(".sv "));
}

}  // namespace robugs::test
