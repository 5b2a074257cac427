#include <map>

#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("million.pf", "[examples]") {
    std::string text = readFile(sourcePath("examples/playfields/million.pf"));
    CHECK(text.size() < 50'000);
    CHECK(parsePlayfield(text, "million.pf").robugs.size() == 1'048'576);

    // A sixty-fourth of it shows the same: the tiles, in which the teams began equal, fall to one or another.
    constexpr int kTile = 128;
    World world(parsePlayfield(text.replace(text.find("[32, 32]"), 8, "[4, 4]"), "million.pf"));
    while (world.tick() < 300) world.step();
    std::map<Point, std::map<RobugType, int>> teamsByTile;
    for (const Robug& robug : world.snapshot().robugs)
        ++teamsByTile[{robug.at.x / kTile, robug.at.y / kTile}][robug.type];
    int fallen = 0;
    for (const auto& [tile, teams] : teamsByTile)
        for (const auto& [team, count] : teams) fallen += count > 512 ? 1 : 0;
    CHECK(fallen >= 8);
    CHECK(world.population() == 16 * 1024);
}

}  // namespace robugs::test
