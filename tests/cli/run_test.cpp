#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

// One walker, with food one and three cells ahead of it.
constexpr std::string_view kWalkerLane = R"(playfield = 1
map = '''
.*.*......
..........
'''
robugs = "0 0 east walker red"
[rules]
random_birth_heading = false
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
)";

struct LaneFolder : ScratchFolder {
    LaneFolder() { saveFile(lane, kWalkerLane); }
    std::string lane = *this / "lane.pf";
};

nlohmann::json runAsJson(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"run", "--json"});
    const CommandResult result = runCli(arguments);
    REQUIRE(result.err.empty());
    REQUIRE(result.status == 0);
    return nlohmann::json::parse(result.out);
}

}  // namespace

TEST_CASE("run counts what happened") {
    const LaneFolder folder;
    const auto report = runAsJson({folder.lane, "--ticks", "4"});
    CHECK(report.size() == 11);
    CHECK(report["ticks"] == 4);
    CHECK(report["robug_ticks"] == 1 + 2 + 2 + 3);
    CHECK(report["population"] == 3);
    CHECK(report["births"] == 2);
    CHECK(report["deaths"] == 0);
    CHECK(report["eaten"] == 2);
    CHECK(report["seconds"].is_number());
    CHECK(report["digest"].get<std::string>().size() == 16);
    CHECK_THAT(runCli({"run", folder.lane, "--ticks", "4"}).out, containing("population  3\n"));
}

TEST_CASE("run applies --set, --use and --seed") {
    const LaneFolder folder;
    const auto starved = runAsJson({"--set", "births=FALSE", "--set", "starve_after=3", folder.lane, "--ticks", "9"});
    CHECK(starved["births"] == 0);
    CHECK(starved["eaten"] == 2);
    CHECK(starved["deaths"] == 1);

    const std::string stone = folder / "a=stone.rb";
    saveFile(stone, "robug = 1\nname = 'Stone'");
    const std::string end = folder / "end.pf";
    CHECK(runAsJson(
              {folder.lane, "--ticks", "4", "--use", "walker=" + stone, "--seed", "010", "--out", end})["eaten"] == 0);
    const Playfield saved = loadPlayfield(end);
    CHECK(saved.seed == 10);
    CHECK(saved.designs.at(0).key == "walker");
    CHECK(saved.designs.at(0).design->circuit().name == "Stone");
}

TEST_CASE("run goes on from --out as if it had never stopped") {
    const ScratchFolder folder;
    const std::string meadow = sourcePath("examples/playfields/meadow.pf");
    const std::string half = folder / "half.pf";
    const auto first = runAsJson({meadow, "--ticks", "70", "--out", half});
    const auto second = runAsJson({half, "--ticks", "30", "--threads", "2"});
    CHECK(second["digest"] != first["digest"]);
    CHECK(second["digest"] == runAsJson({meadow, "--ticks", "100", "--threads", "1"})["digest"]);
}

TEST_CASE("run refuses bad arguments, says why and writes nothing") {
    struct Refusal {
        std::vector<std::string> arguments;
        int status;
        std::string cause;
    };
    const std::vector<Refusal> refusals{
        {{}, 2, "--ticks is required"},
        {{"--ticks", "-1"}, 2, "--ticks must be a whole number"},
        {{"--ticks", "1", "--threads", "0"}, 2, "from 1 to 256"},
        {{"--ticks", "1", "--seed", "9223372036854775808"}, 2, "--seed must be"},
        {{"--ticks", "1", "--set", "radar_rang=3"}, 1, "did you mean \"radar_range\"?"},
        {{"--ticks", "1", "--set", "radar_range=0"}, 1, "from 1 to 8192"},
        {{"--ticks", "1", "--set", "food_growth=0,5"}, 1, "in steps of 0.001"},
        {{"--ticks", "1", "--set", "food_growth=nan"}, 1, "in steps of 0.001"},
        {{"--ticks", "1", "--set", "death"}, 1, "needs an ="},
        {{"--ticks", "1", "--use", "waker=x.rb"}, 1, "did you mean \"walker\"?"},
        {{"--ticks", "1", "--use", "walker=missing.rb"}, 1, "missing.rb: cannot be read"},
    };
    const LaneFolder folder;
    for (const Refusal& refusal : refusals) {
        std::vector<std::string> arguments{"run", folder.lane, "--out", folder / "end.pf"};
        arguments.insert(arguments.end(), refusal.arguments.begin(), refusal.arguments.end());
        const CommandResult result = runCli(arguments);
        CHECK_THAT(result.err, containing(refusal.cause));
        CHECK(result.status == refusal.status);
        CHECK(result.out.empty());
        CHECK_FALSE(std::filesystem::exists(folder / "end.pf"));
    }
    CHECK_THAT(runCli({"rnu"}).err, containing("did you mean \"run\"?"));
}

TEST_CASE("check reports every file, and fails if any is bad") {
    const LaneFolder folder;
    const std::string bad = folder / "bad.rb";
    saveFile(bad, "robug = 1\n[parts]\nx = { kind = \"nad\" }\n");
    CHECK(runCli({"check", folder.lane}).status == 0);

    const CommandResult result = runCli({"check", bad, folder.lane});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, containing(bad + ":3: unknown kind \"nad\""));
    CHECK(result.out == folder.lane + ": ok, a playfield of 10 by 2 with 1 robug and 1 design\n");
}

}  // namespace robugs::test
