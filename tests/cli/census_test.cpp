#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "core/chronicle/census_csv.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/survey.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("run --csv writes what the window would export") {
    const ScratchFolder folder;
    REQUIRE(runCli({"run", sourcePath("examples/playfields/primordial-soup.pf"), "--ticks", "300", "--csv",
                    folder / "a.csv", "--out", folder / "end.pf"})
                .status == 0);
    CHECK(readFile(folder / "a.csv") == censusCsv(chronicleUpToNow(loadPlayfield(folder / "end.pf"))));
}

TEST_CASE("run gives traits, lives and the story as JSON, and the same as CSV") {
    const ScratchFolder folder;
    const auto report =
        nlohmann::json::parse(runCli({"run", sourcePath("tests/formats/v1/soup.pf"), "--ticks", "600", "--every", "600",
                                      "--csv", folder / "a.csv", "--out", folder / "end.pf", "--json"})
                                  .out);
    const Playfield end = loadPlayfield(folder / "end.pf");
    const auto steers = [&](const Robug& robug) { return hasTrait(end.designOf(robug), Trait::SteersByFoodRadar); };
    const std::ptrdiff_t sighted = std::ranges::count_if(end.robugs, steers);
    CHECK(sighted > 0);
    CHECK(report["traits"]["steers_by_food_radar"] == sighted);
    CHECK(report["mean_energy"].is_null());
    CHECK(report["killed"].get<int>() + report["starved"].get<int>() == report["deaths"]);
    CHECK(report["story"].at(0)["text"] == end.chronicle.story().lines().at(0).sentence());
    CHECK_THAT(
        readFile(folder / "a.csv"),
        containing(" family,killed,starved,out_of_energy,mean_generation,mean_lifetime,mean_meals,mean_energy,marks,"
                   "steers_by_food_radar,uses_enemy_radar,armed,shoots,aims,has_memory,uses_chance,uses_hunger,"
                   "lays_marks,reads_marks,sighted_hunter,sighted_grazer\n") &&
            containing(fmt::format(",{},0,{:.2f},{:.2f},{:.2f},,0,{},", report["starved"].get<int>(),
                                   report["mean_generation"].get<double>(), report["mean_lifetime"].get<double>(),
                                   report["mean_meals"].get<double>(), sighted)));
}

TEST_CASE("run --every thins the rows, and --csv changes nothing else") {
    const ScratchFolder folder;
    const std::string meadow = sourcePath("examples/playfields/meadow.pf");
    REQUIRE(runCli({"run", meadow, "--ticks", "25", "--out", folder / "plain.pf"}).status == 0);
    REQUIRE(
        runCli({"run", meadow, "--ticks", "25", "--csv", folder / "a.csv", "--every", "10", "--out", folder / "end.pf"})
            .status == 0);
    CHECK(readFile(folder / "end.pf") == readFile(folder / "plain.pf"));
    const std::string csv = readFile(folder / "a.csv");
    CHECK(std::ranges::count(csv, '\n') == 5);
    CHECK_THAT(csv, containing("\n20,") &&
                        containing("\n25," + std::to_string(loadPlayfield(folder / "end.pf").robugs.size()) + ","));
}

TEST_CASE("run --csv refuses what it cannot or should not write") {
    const ScratchFolder folder;
    const std::string text = readFile(sourcePath("examples/playfields/meadow.pf"));
    const std::string world = folder / "w.pf";
    saveFile(world, text);
    CHECK_THAT(runCli({"run", world, "--ticks", "1", "--every", "2"}).err, containing("needs --csv"));
    CHECK_THAT(runCli({"run", world, "--ticks", "1", "--csv", folder / "no/a.csv"}).err,
               containing("a.csv: cannot be saved: its folder does not exist"));
    CHECK(runCli({"run", world, "--ticks", "1", "--csv", folder / "./w.pf"}).status == 1);
    CHECK(readFile(world) == text);
}

#ifndef _WIN32
TEST_CASE("The census and the world are each kept though the other cannot be saved") {
    const ScratchFolder folder;
    const auto runWithLittleRoom = [&](const char* world, const char* ticks) {
        const FileSizeLimit limit(2000);
        return runCli(
            {"run", sourcePath(world), "--ticks", ticks, "--csv", folder / "a.csv", "--out", folder / "end.pf"});
    };
    CommandResult result;
    SECTION("the census") {
        result = runWithLittleRoom("examples/playfields/meadow.pf", "5");
        CHECK_THAT(result.err, containing("end.pf: cannot be saved"));
        CHECK_THAT(readFile(folder / "a.csv"), containing("\n5,"));
    }
    SECTION("the world") {
        result = runWithLittleRoom("tests/formats/v1/trail.pf", "500");
        CHECK_THAT(result.err, containing("a.csv: cannot be saved"));
        CHECK(loadPlayfield(folder / "end.pf").tick == 500);
    }
    CHECK(result.status == 1);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}
#endif

TEST_CASE("Ctrl-C, a kill and a hang-up all save the world, without a census too") {
#ifdef _WIN32
    const int number = GENERATE(SIGINT, SIGTERM, SIGBREAK);
    const auto previous = std::signal(number, SIG_IGN);
#else
    const int number = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const auto previous = std::signal(number, [](int /*number*/) {});
#endif
    const ScratchFolder folder;
    auto endless = std::async(std::launch::async, [&] {
        return runCli({"run", sourcePath("tests/formats/v1/trail.pf"), "--ticks", "1000000000000", "--out",
                       folder / "end.pf", "--json"});
    });
    while (endless.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) std::raise(number);
    std::signal(number, previous);
    const auto report = nlohmann::json::parse(endless.get().out);
    CHECK(report["interrupted"] == true);
    CHECK(report["ticks"] == loadPlayfield(folder / "end.pf").tick);
}

#ifndef _WIN32
TEST_CASE("Under nohup a hang-up interrupts nothing") {
    const auto previous = std::signal(SIGHUP, SIG_IGN);
    {
        const system::Interruption interruption;
        std::raise(SIGHUP);
        CHECK_FALSE(system::Interruption::isRaised());
    }
    std::signal(SIGHUP, previous);
}
#endif

TEST_CASE("Ctrl-C keeps the census so far, and the world that goes with it") {
    const ScratchFolder folder;
    const auto previous = std::signal(SIGINT, SIG_IGN);
    auto endless = std::async(std::launch::async, [&] {
        return runCli({"run", sourcePath("examples/playfields/meadow.pf"), "--ticks", "1000000000000", "--every", "7",
                       "--csv", folder / "a.csv", "--out", folder / "end.pf", "--json"});
    });
    while (endless.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) std::raise(SIGINT);
    std::signal(SIGINT, previous);
    const CommandResult result = endless.get();
    REQUIRE(result.status == 0);
    const auto report = nlohmann::json::parse(result.out);
    CHECK(report["interrupted"] == true);
    const std::uint64_t tick = loadPlayfield(folder / "end.pf").tick;
    CHECK(report["ticks"] == tick);
    const std::string csv = readFile(folder / "a.csv");
    CHECK_THAT(csv, containing("\n" + std::to_string(tick) + ","));
    CHECK(static_cast<std::uint64_t>(std::ranges::count(csv, '\n')) == 2 + (tick + 6) / 7);
}

}  // namespace robugs::test
