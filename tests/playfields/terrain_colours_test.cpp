#include <cstdlib>

#include "playfields/render/colours.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("In the dark theme, each terrain stands out from open ground and from the others") {
    constexpr int kLeastDifference = 45;
    const auto colour = [](std::size_t terrain) {
        return plotColour(Plot{.terrain = static_cast<Terrain>(terrain)}, Scenery::dark());
    };
    for (std::size_t one = 1; one < kTerrains.size(); ++one) {
        CHECK(qGray(colour(one)) - qGray(colour(0)) >= 30);
        for (std::size_t other = 0; other < one; ++other) {
            const QRgb a = colour(one);
            const QRgb b = colour(other);
            CAPTURE(one, other);
            CHECK(std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) >=
                  kLeastDifference);
        }
    }
}

}  // namespace robugs::test
