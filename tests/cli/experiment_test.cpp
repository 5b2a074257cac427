#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

CommandResult soupExperiment(const std::vector<std::string>& more) {
    std::vector<std::string> command{"experiment", sourcePath("tests/formats/v1/soup.pf"),
                                     "--vary",     "mutation=0,0.50",
                                     "--vary",     "births=true,false",
                                     "--seeds",    "2",
                                     "--seed",     "7",
                                     "--ticks",    "25",
                                     "--every",    "10"};
    command.insert(command.end(), more.begin(), more.end());
    return runCli(command);
}

}  // namespace

TEST_CASE("Each run of an experiment is that of run, in order and on any number of threads", "[cli][promises]") {
    const ScratchFolder folder;
    std::string wanted;
    for (const char* mutation : {"0", "0.5"}) {
        for (const char* births : {"true", "false"}) {
            for (const char* seed : {"7", "8"}) {
                REQUIRE(runCli({"run", sourcePath("tests/formats/v1/soup.pf"), "--set",
                                std::string("mutation=") + mutation, "--set", std::string("births=") + births, "--seed",
                                seed, "--ticks", "25", "--every", "10", "--csv", folder / "one.csv"})
                            .status == 0);
                std::istringstream lines(readFile(folder / "one.csv"));
                std::string line;
                std::getline(lines, line);
                if (wanted.empty()) wanted.append("mutation,births_setting,seed,").append(line).append("\n");
                while (std::getline(lines, line))
                    wanted.append(mutation)
                        .append(",")
                        .append(births)
                        .append(",")
                        .append(seed)
                        .append(",")
                        .append(line)
                        .append("\n");
            }
        }
    }
    CHECK(soupExperiment({"--threads", "1"}).out == wanted);
    CHECK(soupExperiment({"--csv", "--threads", "3"}).out == wanted);
    const auto json = nlohmann::json::parse(soupExperiment({"--json"}).out);
    CHECK(json["interrupted"] == false);
    CHECK(json["columns"][1] == "births_setting");
    REQUIRE(json["rows"].size() == 32);
    CHECK(json["rows"][31]["mutation"] == 0.5);
    CHECK(json["rows"][31]["births_setting"] == false);
    CHECK(json["rows"][31]["seed"] == 8);
}

TEST_CASE("An experiment's shards merge into its table, unless one is missing, cut short or another's", "[cli]") {
    const ScratchFolder folder;
    for (const char* shard : {"1", "2", "3"})
        saveFile(folder / shard, soupExperiment({"--shard", std::string(shard) + "/3"}).out);
    for (const char* form : {"--csv", "--json"})
        CHECK(runCli({"merge", folder / "3", folder / "1", folder / "2", form}).out == soupExperiment({form}).out);
    saveFile(folder / "reordered", R"({"a":0,)" + readFile(folder / "3").substr(1));
    CHECK(runCli({"merge", folder / "reordered", folder / "1", folder / "2"}).out == soupExperiment({"--csv"}).out);
    CHECK_THAT(runCli({"merge", folder / "1", folder / "3"}).err, containing("none has run 2"));
    saveFile(folder / "cut", readFile(folder / "2").substr(0, 900));
    CHECK_THAT(runCli({"merge", folder / "cut", folder / "1"}).err, containing("cut: this is not a whole shard"));
    saveFile(folder / "2", soupExperiment({"--shard", "2/3", "--set", "radar_range=3"}).out);
    CHECK_THAT(runCli({"merge", folder / "1", folder / "2"}).err, containing("another experiment"));
}

#ifndef _WIN32
TEST_CASE("merge reads its first shard once, so that it may be a pipe", "[cli]") {
    const std::string shard = readFile(sourcePath("tests/formats/v1/duel.shard1.json"));
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    REQUIRE(write(ends[1], shard.data(), shard.size()) == std::ssize(shard));
    close(ends[1]);
    CHECK(runCli({"merge", "/dev/fd/" + std::to_string(ends[0]), sourcePath("tests/formats/v1/duel.shard2.json")})
              .err.empty());
    close(ends[0]);
}
#endif

TEST_CASE("An experiment varies a design, and refuses a bad treatment before it prints anything", "[cli]") {
    const auto vary = [](const std::string& factor) {
        return runCli({"experiment", sourcePath("examples/playfields/meadow.pf"), "--vary", factor, "--seeds", "1",
                       "--ticks", "0", "--json"});
    };
    const std::string robugs = sourcePath("examples/robugs");
    const auto rows =
        nlohmann::json::parse(vary("rabbit=" + robugs + "/walker.rb," + robugs + "/mower.rb").out)["rows"];
    REQUIRE(rows.size() == 2);
    CHECK(rows[0]["Walker family"] > 0);
    CHECK(rows[1]["Walker family"] == 0);
    CHECK(rows[1]["Mower family"] == rows[0]["Walker family"]);
    for (const char* bad : {"mutatoin=0", "mutation=0,2", "mutation=0.1,0.10", "mutation=", "mutation", "hare=a.rb"}) {
        INFO(bad);
        CHECK(vary(bad).status != 0);
        CHECK(vary(bad).out.empty());
    }
}

}  // namespace robugs::test
