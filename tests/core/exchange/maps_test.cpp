#include "core/exchange/moving_ai.h"
#include "core/exchange/picture.h"
#include "core/files/convert.h"
#include "core/formats/map_format.h"
#include "tests/core/exchange/outside.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

Map drawnMap(std::string_view rows) {
    return files::readMap({rows, 1}, "expected");
}

}  // namespace

TEST_CASE("A Moving AI map's terrain is wall or empty, in either case", "[exchange]") {
    CHECK(parseMovingAiMap("type octile\r\nHeight 2\r\nwidth 7\r\nmap\r\n.GS@OTW\r\nwto@sg.", "t.map") ==
          drawnMap("...####\n####..."));
    CHECK(parseMovingAiMap("type octile-corner\nheight 3\nwidth 4\nmap\n1111\n1221\n1111\nGTGO\nTGGO\nOOOG\n",
                           "t.map") == drawnMap(".#.\n#.."));
}

TEST_CASE("A bad Moving AI map is refused by line", "[exchange]") {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {header + "...\n.x.", ":6: unknown terrain \"x\" in column 2"},
        {header + "...\n..", ":6: this row has 2 marks, but the width is 3"},
        {header + "...\n", ":5: the file ends after 1 of 2 rows"},
        {header + "...\n...\n...", ":7: there are more rows"},
        {"type hex\n", ":1: unknown map type \"hex\""},
        {"height 2\nwidth 9000\nmap", ":2: the width must be a whole number from 2 to 8192"},
        {"width 2\nmap", ":2: the height must be given"},
        {"width 2\nwidth 2", ":2: the width is given twice"},
        {"", ": this is not a Moving AI map"},
    };
    for (const auto& [text, message] : cases)
        CHECK_THROWS_WITH(parseMovingAiMap(text, "t.map"), containing("t.map" + message));
}

TEST_CASE("The public maps have their published sizes and walls", "[exchange][public]") {
    if (!havePublicFiles()) return;
    const auto measure = [](const std::string& name) {
        const Map map = std::get<Playfield>(importContent(publicFile(name + ".map"))).map;
        return std::vector{map.width(), map.height(), static_cast<int>(map.count(Cell::Wall))};
    };
    CHECK(measure("maze-32-32-2") == std::vector{32, 32, 358});
    CHECK(measure("ost102d") == std::vector{28, 22, 367});
    CHECK(measure("warehouse-10-20-10-2-1") == std::vector{161, 63, 4444});
    CHECK(measure("Boston_0_256_crlf") == std::vector{256, 256, 17768});
    CHECK(measure("hillsofglory_octile-corner") == std::vector{96, 96, 5667});
}

TEST_CASE("Dark pixels are wall, green ones food, and light or transparent ones empty", "[exchange]") {
    const std::vector<std::uint32_t> pixels{0xFF000000, 0xFF7F7F7F, 0xFF000080, 0xFF002800,  //
                                            0xFF00FF00, 0xFF006400, 0xFF90EE90, 0x8022B14C,  //
                                            0xFFFFFFFF, 0xFFFFFF00, 0x00000000, 0x7F00FF00};
    CHECK(mapFromPixels(pixels, 4) == drawnMap("####\n****\n...."));
}

}  // namespace robugs::test
