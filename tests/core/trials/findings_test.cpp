#include "core/trials/findings.h"

#include <cmath>

#include "core/files/files.h"
#include "core/trials/experiment.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

Findings findingsOf(const Playfield& playfield, const ExperimentSetup& setup) {
    Findings findings(std::make_shared<Experiment>(playfield, setup));
    for (const std::uint64_t run : findings.runsToDo())
        findings.add(std::make_shared<FinishedRun>(FinishedRun::of(*findings.study(), run)));
    return findings;
}

TEST_CASE("an estimate has a t interval only where runs differ, and passes over those without a value") {
    const Estimate five = Estimate::of(std::array{1.0, 2.0, std::nan(""), 3.0, 4.0, 5.0});
    CHECK(five.runs == 5);
    CHECK(five.mean == 3);
    CHECK(std::abs(five.margin.value_or(0) - 1.9632) < 0.001);  // 2.7764 times the root of 2.5 / 5
    CHECK_FALSE(Estimate::of(std::array{7.0}).margin);
    CHECK_FALSE(Estimate::of(std::array{0.1, 0.1, 0.1}).margin);
    CHECK(Estimate::of(std::array{std::nan("")}).runs == 0);
}

TEST_CASE("the table of a saved set-up is the command's, with options and designs varied") {
    const auto file = sourcePath("examples/playfields/lab-complexity.pf");
    const Findings findings =
        findingsOf(loadPlayfield(file), {{{"upkeep", {"0", "0.30"}}, {"small", {"small", "large"}}}, 3, 11, 50, 20});
    CHECK(findings.csv() == runCli({"experiment", file, "--vary", "upkeep=0,0.30", "--vary", "small=small,large",
                                    "--seeds", "3", "--seed", "11", "--ticks", "50", "--every", "20"})
                                .out);
    CHECK(Findings(findings.study()).runsToDo() == std::vector<std::uint64_t>{0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11});
}

TEST_CASE("a run that has died out counts no robugs, but has neither shares nor mean parts") {
    const Findings findings = findingsOf(loadPlayfield(sourcePath("examples/playfields/lab-drift.pf")),
                                         {{{"food_growth", {"0"}}}, 1, 1, 2000, 0});
    const std::size_t red = findings.findColumn("red").value();
    CHECK(findings.diedOut(0));
    CHECK(findings.values(0, red, false) == std::vector{5.0, 0.0});
    CHECK(findings.values(0, red, true).front() == 25);
    CHECK(std::isnan(findings.values(0, red, true).back()));
    CHECK(std::isnan(findings.values(0, findings.findColumn("mean_parts").value(), false).back()));
}

}  // namespace
}  // namespace robugs::test
