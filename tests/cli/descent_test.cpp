#include <algorithm>

#include "core/files/files.h"
#include "core/logic/traits.h"
#include "tests/cli/console.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("descent gives every step from the founder, and finds the eye's worth on any number of threads") {
    const ScratchFolder folder;
    const std::string world = folder / "end.pf";
    REQUIRE(runCli({"run", sourcePath("tests/formats/v1/soup.pf"), "--ticks", "600", "--out", world}).status == 0);
    const Playfield end = loadPlayfield(world);
    const auto robug = std::ranges::find_if(
        end.robugs, [&](const Robug& one) { return hasTrait(end.designOf(one), Trait::SteersByFoodRadar); });
    REQUIRE(robug != end.robugs.end());
    const FamilyTree& tree = end.chronicle.tree();
    const std::uint64_t mutations = tree[tree.placeOf(end.designs[robug->design]).value()].mutations;

    const auto table = [&](const char* threads) {
        return runCli({"descent", world, "--robug", std::to_string(robug->id), "--csv", "--threads", threads}).out;
    };
    const std::string csv = table("1");
    CHECK(static_cast<std::uint64_t>(std::ranges::count(csv, '\n')) == mutations + 2);
    CHECK_THAT(csv, containing("\n0,0,Wanderer,13,") && containing("steers_by_food_radar") && containing(",better\n"));
    CHECK(table("2") == csv);
    CHECK_THAT(runCli({"descent", world, "--robug", "1"}).err, containing("no living robug has the id 1"));
}

}  // namespace robugs::test
