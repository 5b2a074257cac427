#include "core/world/landscapes.h"

#include <set>

#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("All of a maze or a cave can be reached, and a maze has no loop") {
    for (int seed = 0; seed < 40; ++seed) {
        const bool isMaze = seed % 2 == 0;
        const int width = kMinLandscapeSide + seed;
        const Map map = (isMaze ? mazeMap : caveMap)(width, 21, seed);
        CAPTURE(seed);
        std::vector<Point> found;
        for (int cell = 0; found.empty(); ++cell)
            if (map.at({cell % width, cell / width}) == Cell::Empty) found.push_back({cell % width, cell / width});
        std::set<Point> seen{found.front()};
        std::size_t doorways = 0;
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const Point step : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                const Point next = found[i] + step;
                if (map.at(next) == Cell::Wall) continue;
                ++doorways;
                if (seen.insert(next).second) found.push_back(next);
            }
        }
        CHECK(found.size() + map.count(Cell::Wall) == static_cast<std::size_t>(width) * 21);
        if (isMaze) CHECK(doorways == 2 * (found.size() - 1));
        if (isMaze) CHECK(std::ssize(found) == 2 * ((width - 1) / 2) * 10 - 1);
    }
    CHECK(caveMap(48, 32, 1) != caveMap(48, 32, 2));
}

}  // namespace robugs::test
