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
            for (const std::uint32_t* plane : {grid.solid, grid.fixed})
                processor::fetchSoon(plane + grid.bitInRow(places[i]) / 32);
            processor::fetchSoon(grid.fixed + grid.bitInColumn(places[i]) / 32);
        }
        for (std::size_t i = 0; i < count; ++i)
            if (grid[places[i]] == Content::Empty) grid.put(grid.fixed, places[i], true);
    }
}

}  // namespace robugs::engine
