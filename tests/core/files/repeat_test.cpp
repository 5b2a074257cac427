#include "core/files/files.h"
#include "core/formats/sample.h"
#include "core/world/world.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

std::string repeatedText(const std::string& repeat, const std::string& robugs = "1 0 east a red protected\n",
                         const std::string& more = "") {
    return "playfield = 1\nrepeat = " + repeat + "\n" + more + "map = '''\n#..\n..*\n'''\nrobugs = '''\n" + robugs +
           "'''\n[designs.a.parts]\ngo = { kind = \"on\" }\n";
}

TEST_CASE("repeat lays a map and its robugs side by side, and a save writes them all", "[files]") {
    const Playfield field = parsePlayfield(repeatedText("[30, 2]"), "tiles.pf");
    REQUIRE(field.map.bounds() == Rect{0, 0, 90, 4});
    CHECK(field.map.count(Cell::Wall) == 60);
    CHECK(field.map.count(Cell::Food) == 60);
    CHECK(field.map.at({87, 2}) == Cell::Wall);
    CHECK(field.map.at({89, 3}) == Cell::Food);
    REQUIRE(World(field).population() == 60);
    CHECK(field.nextId == 61);
    CHECK(*field.findRobug(32) == Robug{32, {4, 2}, Heading::East, RobugType::Red, true});

    const std::string saved = fileText(field);
    CHECK(saved.find("repeat") == std::string::npos);
    CHECK(digest(parsePlayfield(saved, "saved.pf")) == digest(field));
    CHECK(std::get<Playfield>(parseSample(repeatedText("[30, 2]"), "tiles.pf")).robugs.size() == 1);
}

TEST_CASE("repeat is refused with its line and cause", "[files]") {
    const auto refuses = [](const std::string& text, const char* cause) {
        CHECK_THROWS_WITH(parsePlayfield(text, "tiles.pf"), containing("tiles.pf:2") && containing(cause));
    };
    refuses(repeatedText("4"), "[across, down]");
    refuses(repeatedText("[1, 2, 3]"), "[across, down]");
    refuses(repeatedText("[0, 2]"), "repeat must be");
    refuses(repeatedText("[2, 99999999999]"), "repeat must be");
    refuses(repeatedText("[2731, 1]"), "8193 by 2");
    refuses(repeatedText("[2048, 2049]"), "4,194,304");
    refuses(repeatedText("[2, 2]", "1 0 east a red id=1\n"), "an id");
    refuses(repeatedText("[2, 2]", "", "missiles = '''\n1 0 east a red shooter=1 left=1\n'''\n"), "no missiles");
    refuses(repeatedText("[2, 2]", "1 0 east a red\n", "next_id = \"18446744073709551613\"\n"), "too few ids");
}

}  // namespace
}  // namespace robugs::test
