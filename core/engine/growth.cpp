#include <algorithm>
#include <array>

#include "core/engine/phases.h"

namespace robugs::engine {

void growFood(State& state) {
    const std::uint64_t thousandths = state.rules.foodGrowthThousandths;
    const std::uint64_t phase = state.tick % 1000;
    const std::uint64_t tries = (phase + 1) * thousandths / 1000 - phase * thousandths / 1000;
    if (tries == 0) return;

    const Draw draw = state.draw(Purpose::Growth);
    const GridView grid = state.grid.view();
    // The cells lie anywhere, so a group is fetched before the first of it is needed.
    std::array<Place, 32> places;
    for (std::uint64_t first = 0; first < tries; first += places.size()) {
        const std::size_t count = std::min<std::uint64_t>(places.size(), tries - first);
        for (std::size_t i = 0; i < count; ++i) {
            const auto cell = static_cast<unsigned>(draw(first + i) % state.grid.area());
            places[i] = {static_cast<std::uint16_t>(cell % grid.width), static_cast<std::uint16_t>(cell / grid.width)};
            processor::fetchSoon(&grid[places[i]]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            Occupant& here = grid[places[i]];
            if (here == occupant::kFood || here >= occupant::kFirstRobug) continue;
            here = occupant::kFood;
            grid.flipFixed(places[i]);
        }
    }
}

}  // namespace robugs::engine
