#include "core/history/world_history.h"
#include "core/world/drawing.h"
#include "core/world/scatter.h"
#include "tests/support/catch.h"

namespace robugs::test {

TEST_CASE("A fill or a scatter that is cancelled half way leaves no trace", "[history]") {
    WorldHistory history(std::make_shared<const Playfield>(Playfield{.map = Map(200, 200)}));
    history.apply("Dot", [](World& world) { world.setCell({1, 1}, Cell::Wall); });
    const HistoryStatus before = history.status();
    const Progress untilHalf = [](double done) { return done < 0.5; };
    history.apply("Fill", [&](World& world) { floodFill(world, {0, 0}, Cell::Food, untilHalf); });
    history.apply("Scatter", [&](World& world) { scatterCells(world, Cell::Food, 20'000, 1, untilHalf); });
    CHECK(history.present()->map.count(Cell::Food) == 0);
    CHECK(history.present()->map.count(Cell::Wall) == 1);
    CHECK(history.status() == before);
}

}  // namespace robugs::test
