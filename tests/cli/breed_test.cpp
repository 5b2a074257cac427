#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "core/files/disk.h"
#include "tests/cli/console.h"
#include "tests/core/breeding/breeding_worlds.h"
#include "tests/support/catch.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/folders.h"

namespace robugs {
namespace {

struct BreedingFolder {
    BreedingFolder() { saveFile(trail, test::kCrumbTrail); }

    test::CommandResult breed(const std::vector<std::string>& more, const std::string& goal = "eaten") const {
        std::vector<std::string> arguments{"breed",   trail, "--design", "ant", "--goal", goal,
                                           "--ticks", "150", "--out",    best,  "--json"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return test::runCli(arguments);
    }

    test::ScratchFolder folder;
    std::string trail = (folder / "trail.pf").string();
    std::string best = (folder / "best.rb").string();
    std::string checkpoint = (folder / "search.toml").string();
};

TEST_CASE_METHOD(BreedingFolder, "breed writes a champion that run scores alike", "[breeding]") {
    const auto report = nlohmann::json::parse(
        breed({"--evaluations", "200", "--seeds", "2", "--set", "food_growth=0.5", "--checkpoint", checkpoint}).out);
    CHECK(report["evaluations"] == 200);
    CHECK(report["best"] > report["start"]);
    CHECK(std::filesystem::exists(checkpoint));
    double eaten = 0;
    for (const char* seed : {"0", "1"})
        eaten += nlohmann::json::parse(test::runCli({"run", trail, "--ticks", "150", "--seed", seed, "--set",
                                                     "food_growth=0.5", "--use", "ant=" + best, "--json"})
                                           .out)["eaten"]
                     .get<double>();
    CHECK(report["best"] == eaten / 2);
}

TEST_CASE_METHOD(BreedingFolder, "breed takes a challenge, and grade passes its champion", "[breeding]") {
    const std::string level = test::sourcePath("examples/challenges/toggle.pf").string();
    const auto report =
        nlohmann::json::parse(test::runCli({"breed", level, "--evaluations", "20000", "--out", best, "--json"}).out);
    CHECK(report["best"] == 1);
    CHECK(report["unseen_best"] == 1);
    CHECK(nlohmann::json::parse(test::runCli({"grade", level, best, "--json"}).out).dump().find(R"("passed":true)") !=
          std::string::npos);

    const test::CommandResult plain = test::runCli({"breed", trail, "--evaluations", "9", "--out", best});
    CHECK(plain.status == 2);
    CHECK_THAT(plain.err, test::containing("trail.pf has no challenge"));
    CHECK(test::runCli({"breed", level, "--evaluations", "9", "--out", best, "--ticks", "9"}).status == 2);
    CHECK_THAT(breed({"--evaluations", "9", level}).err,
               test::containing(R"(toggle.pf: no robug on the playfield has the design "ant")"));
}

TEST_CASE_METHOD(BreedingFolder, "Ctrl-C keeps the best so far, and the checkpoint goes on from there", "[breeding]") {
    REQUIRE(breed({"--evaluations", "100", "--checkpoint", checkpoint}).status == 0);
    std::filesystem::remove(best);
    const auto previous = std::signal(SIGINT, SIG_IGN);
    auto endless = std::async(std::launch::async,
                              [&] { return breed({"--evaluations", "1000000000", "--checkpoint", checkpoint}); });
    while (endless.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) std::raise(SIGINT);
    std::signal(SIGINT, previous);
    const auto report = nlohmann::json::parse(endless.get().out);
    CHECK(report["interrupted"] == true);
    CHECK(loadCircuit(best).name == "Bred ant");

    const std::string budget = std::to_string(report["evaluations"].get<int>() + 100);
    REQUIRE(breed({"--evaluations", budget, "--checkpoint", checkpoint}).status == 0);
    const std::string resumed = readFile(best);
    std::filesystem::remove(best);
    REQUIRE(breed({"--evaluations", budget}).status == 0);
    CHECK(readFile(best) == resumed);
}

#ifndef _WIN32
TEST_CASE_METHOD(BreedingFolder, "A checkpoint that cannot be saved costs neither champion nor report", "[breeding]") {
    test::CommandResult result;
    {
        const test::FileSizeLimit limit(2000);
        result = breed({"--evaluations", "200", "--checkpoint", checkpoint});
    }
    CHECK(result.status == 1);
    CHECK_THAT(result.err, test::containing("search.toml: cannot be saved"));
    CHECK(nlohmann::json::parse(result.out)["evaluations"] == 200);
    CHECK(loadCircuit(best).name == "Bred ant");
}
#endif

TEST_CASE_METHOD(BreedingFolder, "breed refuses bad arguments before it starts", "[breeding]") {
    using test::containing;
    CHECK_THAT(breed({"--evaluations", "9"}, "eatn").err, containing(R"(did you mean "eaten")"));
    CHECK_THAT(breed({"--evaluations", "9", "--target", "9x"}).err, containing("is not a number"));
    CHECK_THAT(breed({"--evaluations", "9", "--target", "nan"}).err, containing("is not a number"));
    CHECK_THAT(breed({"--evaluations", "9", "--checkpoint", best}).err, containing("different files"));
    CHECK_THAT(breed({"--evaluations", "9", "--checkpoint", checkpoint + "/x"}).err,
               containing("folder does not exist"));
    saveFile(checkpoint, "A shopping list");
    CHECK_THAT(breed({"--evaluations", "9", "--checkpoint", checkpoint}).err,
               containing(":1: this is not a checkpoint"));
    CHECK(breed({"--evaluations", "0"}).status == 2);
    CHECK(readFile(trail) == test::kCrumbTrail);
    CHECK_FALSE(std::filesystem::exists(best));
}

}  // namespace
}  // namespace robugs
