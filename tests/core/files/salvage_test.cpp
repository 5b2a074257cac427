#include "core/formats/salvage.h"

#include "core/files/files.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

constexpr auto kSalvageYard = R"(playfield = 1
map = '''
#.....
......
'''
robugs = '''
1 0 east ant social id=1
2 0 east bee red id=2
3 0 east bee red id=3
'''
missiles = '''
1 1 east bee red shooter=2 left=3
2 1 east ant social shooter=1 left=3
'''
mutants = ["bee", "ant"]
[chassis.tank]
designs = ["ant", "bee"]
[designs.bee]
name = "Bee"
[designs.bee.parts]
go = { kind = "on" }
[designs.ant.parts]
nose = { kind = "bumper" }
)";

std::string yardWith(std::string_view sound, std::string_view damaged) {
    std::string text = kSalvageYard;
    return text.replace(text.find(sound), sound.size(), damaged);
}

}  // namespace

TEST_CASE("A damaged design is left out with its robugs and missiles") {
    const auto salvage = salvagePlayfield(yardWith(R"("on" })", GENERATE(R"("onn" })", R"("on )", "'''")));
    REQUIRE(salvage);
    REQUIRE(salvage->leftOut.size() == 1);
    CHECK_THAT(salvage->leftOut[0], containing(R"(Line 21: design "bee", with its 2 robugs and 1 missile ()"));
    const Playfield& rest = salvage->playfield;
    REQUIRE(rest.designs.size() == 1);
    CHECK(rest.designs[0].isMutant);
    CHECK(rest.designs[0].chassis == "tank");
    CHECK(rest.robugs.size() == 1);
    CHECK(rest.missiles.size() == 1);
}

TEST_CASE("A damaged line is left out alone") {
    const auto line = GENERATE("2 0 up bee red id=2", "0 0 east bee red id=2", "2 0 east bee red id=1", "2 0");
    const auto salvage = salvagePlayfield(yardWith("2 0 east bee red id=2", line));
    REQUIRE(salvage);
    REQUIRE(salvage->leftOut.size() == 1);
    CHECK_THAT(salvage->leftOut[0], containing("Line 8: a robug ("));
    CHECK(fileText(salvage->playfield) == fileText(parsePlayfield(yardWith("2 0 east bee red id=2", ""), "yard.pf")));
}

TEST_CASE("Every damaged place is named") {
    const auto salvage = salvagePlayfield(yardWith("left=3", "left=0") + "[chronicle]\ninterval = 'x'\n");
    REQUIRE(salvage);
    REQUIRE(salvage->leftOut.size() == 2);
    CHECK_THAT(salvage->leftOut[0], containing("Line 12: a missile"));
    CHECK_THAT(salvage->leftOut[1], containing("the history"));
    CHECK(salvage->playfield.robugs.size() == 3);
}

TEST_CASE("Other damage cannot be left out") {
    CHECK_FALSE(salvagePlayfield(yardWith("#.....", "#..")));
    CHECK_FALSE(salvagePlayfield(yardWith("playfield = 1", "playfield = 3")));
    CHECK_FALSE(salvagePlayfield("robug = 1\n[parts]\nx = 3\n"));
    CHECK_FALSE(salvagePlayfield(std::string(9, '\0')));
}

}  // namespace robugs::test
