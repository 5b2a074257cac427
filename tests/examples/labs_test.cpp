// The question that each lab asks has an answer.

#include <nlohmann/json.hpp>

#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

/// The runs that end with some robugs in a column of the census.
int runsEndingWith(const std::string& column, const std::string& lab, const std::string& option, int seeds, int ticks) {
    const CommandResult result =
        runCli({"experiment", sourcePath("examples/playfields/" + lab), "--vary", option, "--seeds",
                std::to_string(seeds), "--seed", "9000", "--ticks", std::to_string(ticks), "--json"});
    const nlohmann::json table = nlohmann::json::parse(result.out);
    int runs = 0;
    for (const nlohmann::json& row : table["rows"]) runs += row["tick"] == ticks && row[column] > 0 ? 1 : 0;
    return runs;
}

}  // namespace

TEST_CASE("lab-drift.pf", "[examples]") {
    // A quarter of 200, give or take three standard deviations.
    CHECK(std::abs(runsEndingWith("red", "lab-drift.pf", "mutation=0", 200, 3000) - 50) <= 18);
}

TEST_CASE("lab-mutation-rate.pf", "[examples]") {
    CHECK(runsEndingWith("steers_by_food_radar", "lab-mutation-rate.pf", "mutation=0", 2, 3000) == 0);
    CHECK(runsEndingWith("steers_by_food_radar", "lab-mutation-rate.pf", "mutation=1", 4, 3000) >= 3);
}

TEST_CASE("lab-complexity.pf", "[examples]") {
    CHECK(runsEndingWith("red", "lab-complexity.pf", "upkeep=0", 10, 1000) <= 1);
    CHECK(runsEndingWith("red", "lab-complexity.pf", "upkeep=0.3", 10, 1000) >= 6);
}

}  // namespace robugs::test
