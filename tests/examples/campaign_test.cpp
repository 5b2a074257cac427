#include <set>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/formats/catalogues.h"
#include "tests/examples/reflex_search.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

std::vector<std::filesystem::path> levelFiles() {
    return sourceFiles("examples/challenges", ".pf");
}

DesignPtr solutionOf(const std::filesystem::path& level) {
    return makeDesign(loadCircuit(sourcePath("tests/challenges") / level.filename().replace_extension("rb")));
}

}  // namespace

TEST_CASE("The map lists every level once, the ten first lessons among them", "[examples][challenges]") {
    std::multiset<std::string> listed;
    for (const Chapter& chapter : parseCampaign(readFile(sourcePath("examples/campaign.toml"))))
        listed.insert(chapter.levels.begin(), chapter.levels.end());
    std::multiset<std::string> stems;
    for (const auto& path : levelFiles()) stems.insert(path.stem().string());
    CHECK(listed == stems);
    CHECK(stems.size() >= 40);
    for (const char* key : {"move", "bumper", "radar", "not", "and", "or", "delay", "toggle", "fight", "evolution"})
        CHECK(stems.contains(key));
}

TEST_CASE("Each level is passed at par by its solution, and not by its start or the solution before",
          "[examples][challenges]") {
    DesignPtr before = makeDesign(Circuit());
    for (const Chapter& chapter : parseCampaign(readFile(sourcePath("examples/campaign.toml")))) {
        for (const std::string& stem : chapter.levels) {
            INFO(stem);
            const Playfield level =
                parsePlayfield(fileText(loadPlayfield(sourcePath("examples/challenges") / (stem + ".pf"))), stem);
            const Grader grader(level);
            const Grade grade = grader.grade(solutionOf(stem));
            CHECK(grade.hasPassed);
            CHECK(std::ranges::equal(grade.scores, level.challenge->par));
            CHECK_FALSE(level.challenge->hints.empty());
            CHECK_FALSE(grader.grade(level.designs[findDesign(level.designs, "pupil").value_or(0)].design).hasPassed);
            CHECK_FALSE(grader.grade(std::exchange(before, solutionOf(stem))).hasPassed);
        }
    }
}

TEST_CASE("No stock robug passes over a quarter of the levels", "[examples][challenges]") {
    std::vector<Grader> graders;
    for (const auto& path : levelFiles()) graders.emplace_back(loadPlayfield(path));
    for (const auto& path : sourceFiles("examples/robugs", ".rb")) {
        INFO(path.string());
        const DesignPtr stock = makeDesign(loadCircuit(path));
        CHECK(4 * std::ranges::count_if(graders, [&](const Grader& grader) { return grader.grade(stock).hasPassed; }) <=
              std::ssize(graders));
    }
}

TEST_CASE("Where a level says that it needs memory, no reflex passes", "[examples][challenges]") {
    int claims = 0;
    for (const auto& path : levelFiles()) {
        const Grader grader(loadPlayfield(path));
        if (grader.challenge().task.find("without memory") == std::string::npos) continue;
        INFO(path.string());
        CHECK(doesAnyReflexPass(grader) == false);
        ++claims;
    }
    CHECK(claims >= 5);
    for (const char* reflex : {"bumper.pf", "xor.pf"})
        CHECK(doesAnyReflexPass(Grader(loadPlayfield(sourcePath("examples/challenges") / reflex))) == true);
}

}  // namespace robugs::test
