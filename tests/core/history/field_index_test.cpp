#include "core/history/field_index.h"

#include "core/history/simulation.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

template <class Thing>
std::vector<const Thing*> scannedInside(const std::vector<Thing>& things, Rect region) {
    std::vector<const Thing*> inside;
    for (const Thing& thing : things)
        if (region.contains(thing.at)) inside.push_back(&thing);
    return inside;
}

TEST_CASE("An index finds what a plain scan does, in the same order") {
    const std::uint64_t seed = GENERATE(range(0, 40));
    CAPTURE(seed);
    const Playfield playfield =
        seed == 0 ? test::randomPlayfield(seed, {kMaxSide, 3, 640}) : test::randomPlayfield(seed);
    const FieldIndex index(playfield);
    const Rect map = playfield.map.bounds();
    Dice dice(seed);
    const auto nearMap = [&] { return test::randomCell(dice, {0, 0, map.right + 8, map.bottom + 8}) - Point{4, 4}; };
    std::vector<Rect> regions{map, {}, {-70'000, -70'000, 70'000, 70'000}, {65'536, 0, 65'600, 64}, {-9, -9, 0, 0}};
    for (int i = 0; i < 20; ++i) regions.push_back(Rect::spanning(nearMap(), nearMap()));
    for (const Rect region : regions) {
        std::vector<const Robug*> robugs;
        index.forEachRobug(region, [&](const Robug& robug) { robugs.push_back(&robug); });
        CHECK(robugs == scannedInside(playfield.robugs, region));
        std::vector<const Missile*> missiles;
        index.forEachMissile(region, [&](const Missile& missile) { missiles.push_back(&missile); });
        CHECK(missiles == scannedInside(playfield.missiles, region));
        const Point cell = nearMap();
        CHECK(index.robugAt(cell) == playfield.robugAt(cell));
    }
    for (const Robug& robug : playfield.robugs) {
        CHECK(index.findRobug(robug.id) == &robug);
        CHECK(index.robugAt(robug.at) == &robug);
    }
    CHECK(index.findRobug(playfield.nextId) == nullptr);
}

TEST_CASE("Each frame has the index of its own playfield, which is made only once") {
    Simulation simulation(std::make_shared<const Playfield>(test::randomPlayfield(1, {})), {});
    simulation.step();
    const Frame stepped = simulation.awaitFrame();
    CHECK(&stepped.index->playfield() == stepped.playfield.get());
    simulation.pause();
    CHECK(simulation.awaitFrame().index == stepped.index);
    simulation.undo();
    const Frame undone = simulation.awaitFrame();
    CHECK(&undone.index->playfield() == undone.playfield.get());
}

}  // namespace
}  // namespace robugs
