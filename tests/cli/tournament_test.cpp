#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/report_json.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/cli/console.h"
#include "tests/core/history/scarce_memory.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

CommandResult inSkirmish(const std::string& command, const std::vector<std::string>& robugs,
                         const std::vector<std::string>& flags) {
    std::vector<std::string> words{command, sourcePath("examples/playfields/skirmish.pf").string()};
    for (const std::string& robug : robugs) words.push_back((sourcePath("examples/robugs") / robug).string());
    words.insert(words.end(), flags.begin(), flags.end());
    return runCli(words);
}

CommandResult threeInSkirmish(std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--seeds", "4"});
    return inSkirmish("tournament", {"dumb.rb", "smart.rb", "walker.rb"}, flags);
}

}  // namespace

TEST_CASE("match plays each seed from both sides, alike on any threads", "[cli][matches]") {
    const CommandResult result = inSkirmish("match", {"walker.rb", "smart.rb"}, {"--seeds", "6", "--json"});
    const auto json = nlohmann::json::parse(result.out);
    CHECK(json["wins"][0] == 0);
    CHECK(json["wins"][1].get<int>() + json["draws"].get<int>() == 12);
    CHECK(inSkirmish("match", {"walker.rb", "smart.rb"}, {"--seeds", "6", "--json", "--threads", "1"}).out ==
          result.out);
    CHECK_THAT(inSkirmish("match", {"walker.rb"}, {}).err, containing("two robugs"));
}

TEST_CASE("Merged shards are exactly the whole tournament", "[cli][matches]") {
    const ScratchFolder folder;
    std::vector<std::string> merge{"merge"};
    for (const int shard : {3, 1, 5, 2, 4}) {
        merge.push_back((folder / fmt::format("{}.json", shard)).string());
        saveFile(merge.back(), threeInSkirmish({"--shard", fmt::format("{}/5", shard)}).out);
    }
    CHECK(runCli(merge).out == threeInSkirmish({}).out);
    for (const std::string format : {"--json", "--csv"}) {
        merge.push_back(format);
        const CommandResult whole = threeInSkirmish({format});
        CHECK_THAT(whole.out, containing("uncertainty"));
        CHECK(runCli(merge).out == whole.out);
        merge.pop_back();
    }

    saveFile(merge.back(), threeInSkirmish({"--shard", "4/5", "--set", "reload_time=5"}).out);
    CHECK_THAT(runCli(merge).err, containing("4.json") && containing("another tournament"));
    saveFile(merge.back(), std::string(100'000, '['));
    CHECK_THAT(runCli(merge).err, containing("4.json") && containing("not what"));
    merge.pop_back();
    CHECK_THAT(runCli(merge).err, containing("missing"));
    CHECK_THAT(threeInSkirmish({"--shard", "6/5"}).err, containing("I/N"));
}

TEST_CASE("A saved game replays to the result that the tournament gave it", "[cli][matches]") {
    const ScratchFolder folder;
    const auto games = nlohmann::json::parse(threeInSkirmish({"--json"}).out)["games"];
    for (const int number : {0, 1, 7}) {
        REQUIRE(threeInSkirmish({"--game", std::to_string(number), "--out", (folder / "game.pf").string()}).status ==
                0);
        World world(loadPlayfield(folder / "game.pf"));
        while (!world.arena().verdict) world.step();
        const auto winner = world.arena().verdict.value_or(Verdict()).winner;
        CHECK(games[number]["ticks"] == world.tick());
        CHECK(games[number]["winner"] ==
              (winner ? nlohmann::json(winner == RobugType::Blue ? 1 : 0) : nlohmann::json()));
    }
    const auto run =
        nlohmann::json::parse(runCli({"run", (folder / "game.pf").string(), "--ticks", "600", "--json"}).out);
    CHECK(run["verdict"]["tick"] == games[7]["ticks"]);
    CHECK(run["teams"].contains(run["verdict"]["winner"]));
    CHECK_THAT(threeInSkirmish({"--game", "24", "--out", (folder / "none.pf").string()}).err, containing("0 to 23"));
}

TEST_CASE("No command writes over a file that it reads", "[cli][matches]") {
    const ScratchFolder folder;
    const std::string arena = (folder / "arena.pf").string();
    const std::string robug = (folder / "mine.rb").string();
    const std::string alias = (folder / "." / "mine.rb").string();
    std::filesystem::copy_file(sourcePath("examples/playfields/skirmish.pf"), arena);
    std::filesystem::copy_file(sourcePath("examples/robugs/dumb.rb"), robug);
    const std::vector<std::vector<std::string>> commands{
        {"match", arena, robug, robug, "--game", "0", "--out", alias},
        {"run", arena, "--ticks", "1", "--use", "red=" + robug, "--csv", alias},
        {"run", arena, "--ticks", "1", "--use", "red=" + robug, "--out", alias},
        {"breed", arena, "--design", "red", "--goal", "wins", "--ticks", "9", "--evaluations", "1", "--out", arena}};
    for (const auto& command : commands) CHECK_THAT(runCli(command).err, containing("would write over"));
    CHECK(readFile(robug) == readFile(sourcePath("examples/robugs/dumb.rb")));
    CHECK(runCli({"run", arena, "--ticks", "1", "--out", arena}).status == 0);
}

TEST_CASE("A shard merges alike after PowerShell, or a tool that sorts keys and rounds numbers", "[cli][matches]") {
    const ScratchFolder folder;
    const std::string duel = sourcePath("tests/formats/v1/duel.pf");
    const std::string robug = sourcePath("examples/robugs/dumb.rb");
    const std::string shard =
        runCli({"tournament", duel, robug, robug, "--seeds", "1", "--seed", "9007199254740993", "--json"}).out;
    auto rounded = nlohmann::json::parse(shard);
    CHECK(rounded.at("seed_text") == "9007199254740993");
    CHECK(rounded.at("games").at(1).at("seed_text") == "9007199254740993");
    rounded["seed"] = 9007199254740992.0;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : nlohmann::json::parse(shard).dump(-1, ' ', true) + "\r\n") utf16 += {letter, '\0'};

    for (const std::string& saved : {utf16, "\xEF\xBB\xBF" + shard, rounded.dump(2)}) {
        saveFile(folder / "shard.json", saved);
        CHECK(runCli({"merge", folder / "shard.json", "--json"}).out == shard);
    }
}

TEST_CASE("A report is written in little memory, and merge says when it has too little", "[cli][matches]") {
    const ScratchFolder folder;
    const Schedule schedule(2, 1000, 0);
    const TournamentReport report{1, {"a", "b"}, schedule, false, GameResults(schedule.games(), GameResult())};
    std::ostringstream text(std::string(1 << 20, ' '));
    const std::vector<std::string> merge{"merge", folder / "shard.json"};
    limitAllocations(20'000);
    cli::writeReportJson(text, report);
    limitAllocations(0);
    saveFile(merge.back(), text.str());
    CHECK(cli::parseReport(text.str(), "shard.json").results == report.results);

    limitAllocations(20'000);
    const CommandResult starved = runCli(merge);
    limitAllocations(0);
    CHECK(starved.status == 1);
    CHECK_THAT(starved.err, containing("not enough memory"));
}

}  // namespace robugs::test
