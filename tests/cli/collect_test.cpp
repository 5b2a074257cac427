#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

struct ClassFolder {
    ClassFolder() { create_directories(returned / "late"); }

    void handIn(const std::string& name, const std::string& from, std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"run", from, "--out", (returned / name).string()});
        REQUIRE(runCli(flags).status == 0);
    }
    nlohmann::json collected() const { return nlohmann::json::parse(runCli({"collect", returned, "--json"}).out); }

    ScratchFolder folder;
    Path returned = folder / "returned";
    std::string soup = sourcePath("tests/formats/v1/soup.pf");
};

}  // namespace

TEST_CASE_METHOD(ClassFolder, "collect gives each row the seed and the options of its tick", "[cli][collect]") {
    handIn("ann.pf", soup, {"--ticks", "8", "--seed", "5", "--set", "mutation=0.25"});
    CHECK(loadPlayfield(returned / "ann.pf").optionLog.changes.empty());
    handIn("ann.pf", folder / "returned/ann.pf",
           {"--ticks", "4", "--seed", "6", "--set", "mutation=1", "--set", "mutation=0.5"});
    CHECK(loadPlayfield(returned / "ann.pf").optionLog.changes ==
          std::vector<OptionChange>{{8, "mutation", "0.25", "0.5"}, {8, "seed", "5", "6"}});

    const nlohmann::json table = collected();
    REQUIRE(table["rows"].size() == 13);
    for (const auto& row : table["rows"]) {
        CHECK(row["mutation"] == (row["tick"] < 8 ? 0.25 : 0.5));
        CHECK(row["seed"] == (row["tick"] < 8 ? 5 : 6));
        CHECK(row["births_setting"] == true);
        CHECK(row.size() == table["columns"].size());
    }
    CHECK(table["rows"].back()["population"] == loadPlayfield(returned / "ann.pf").robugs.size());
}

TEST_CASE_METHOD(ClassFolder, "collect names what it skips and keeps the rest", "[cli][collect]") {
    handIn("=zoë, b.PF", soup, {"--ticks", "1"});
    handIn("late/ant.pf", sourcePath("tests/formats/v1/trail.pf"), {"--ticks", "1"});
    copy_file(returned / "=zoë, b.PF", returned / "=zoë, b (1).pf");
    saveFile(returned / "cut.pf", readFile(soup).substr(0, 900));
    saveFile(returned / "notes.txt", "see me");

    const CommandResult csv = runCli({"collect", returned});
    CHECK(csv.status == 0);
    CHECK(std::ranges::count(csv.out, '\n') == 4);
    CHECK_THAT(csv.out, containing("\n\"'=zoë, b.PF\",") && containing("\nlate/ant.pf,"));
    CHECK_THAT(csv.err, containing("=zoë, b (1).pf: skipped: it is a copy of =zoë, b.PF") &&
                            containing("cut.pf: skipped: line ") && containing("notes.txt: skipped"));

    const nlohmann::json table = collected();
    CHECK(table["skipped"].size() == 3);
    CHECK(table["rows"][0]["file"] == "=zoë, b.PF");
    const nlohmann::json& ant = table["rows"][2];
    const std::string family = ant["commonest"].get<std::string>() + " family";
    CHECK(ant[family] == 1);
    CHECK(table["rows"][0][family] == 0);

    CHECK(runCli({"collect", folder / "missing"}).status == 1);
    create_directory(folder / "empty");
    CHECK(runCli({"collect", folder / "empty"}).status == 1);
}

#ifndef _WIN32
TEST_CASE_METHOD(ClassFolder, "collect spells out a name that is no text, and follows no link", "[cli][collect]") {
    handIn("late/\xE9\n.pf", soup, {"--ticks", "1"});
    create_directory_symlink(returned, returned / "late/loop");
    const CommandResult csv = runCli({"collect", returned});
    CHECK(csv.status == 0);
    CHECK_THAT(csv.out, containing("\nlate/\\xE9\\x0A.pf,"));
    CHECK_THAT(csv.err, containing("late/loop: skipped"));
}

TEST_CASE_METHOD(ClassFolder, "collect keeps apart two names that differ only in case", "[cli][collect]") {
    handIn("ann.PF", soup, {"--ticks", "1", "--seed", "1"});
    handIn("ann.pf", soup, {"--ticks", "1", "--seed", "2"});
    REQUIRE(runCli({"collect", returned, "--robugs", folder / "best"}).status == 0);
    CHECK(exists(folder / "best/ann.rb"));
    CHECK(exists(folder / "best/ann.pf.rb"));
}
#endif

TEST_CASE_METHOD(ClassFolder, "collect saves the commonest robugs and replaces nothing", "[cli][collect]") {
    handIn("ann.pf", soup, {"--ticks", "300", "--seed", "2"});
    handIn("late/bob.pf", soup, {"--ticks", "300", "--seed", "3"});
    const std::vector<std::string> command{"collect", returned, "--robugs", folder / "best"};
    REQUIRE(runCli(command).status == 0);

    const Playfield bob = loadPlayfield(returned / "late/bob.pf");
    const Species saved = makeDesign(loadCircuit(folder / "best/late/bob.rb"))->species();
    CHECK(collected()["rows"].back()["commonest_count"] == std::ranges::count_if(bob.robugs, [&](const Robug& robug) {
              return bob.designOf(robug).species() == saved;
          }));

    CHECK(runCli(command).status == 0);
    saveFile(folder / "best/ann.rb", "my notes");
    remove(folder / "best/late/bob.rb");
    const CommandResult again = runCli(command);
    CHECK(again.status == 1);
    CHECK_THAT(again.err, containing("ann.rb: not saved"));
    CHECK(readFile(folder / "best/ann.rb") == "my notes");
    CHECK(exists(folder / "best/late/bob.rb"));
}

TEST_CASE_METHOD(ClassFolder, "A handout runs on its own seed, and stays one unless given another", "[cli][collect]") {
    const std::string handout = sourcePath("tests/formats/v2/class.pf");
    handIn("a.pf", handout, {"--ticks", "3"});
    const Playfield kept = loadPlayfield(returned / "a.pf");
    CHECK(kept.wantsFreshSeed);
    CHECK(kept.seed == loadPlayfield(handout).seed);
    handIn("b.pf", handout, {"--ticks", "3", "--seed", "99"});
    CHECK_FALSE(loadPlayfield(returned / "b.pf").wantsFreshSeed);
}

}  // namespace robugs::test
