#include <algorithm>
#include <array>

#include "core/arena/seasons.h"
#include "core/engine/phases.h"
#include "core/rules/energy.h"

namespace robugs::engine {
namespace {

/// Says which tries fail for their soil or the season.
class Climate {
public:
    explicit Climate(const State& state) : ground_(state.arena.ground), draw_(state.draw(Purpose::Season)) {
        for (std::size_t soil = 0; soil < fertility_.size(); ++soil)
            fertility_[soil] = fertility(state.rules, state.tick, static_cast<Soil>(soil));
        if (ground_.hasSoil()) fertility_[static_cast<std::size_t>(Soil::Plain)] = 0;
    }

    bool allows(std::uint64_t attempt, Place place) const {
        return draw_(attempt) % 1000 < fertility_[static_cast<std::size_t>(ground_.at(place.point()).soil)];
    }

private:
    const Ground& ground_;
    Draw draw_;
    std::array<unsigned, static_cast<std::size_t>(Soil::Winter) + 1> fertility_{};
};

void sow(State& state, std::uint64_t tries, const auto& isAllowed) {
    const Draw draw = state.draw(Purpose::Growth);
    const GridView grid = state.grid.view();
    // The cells lie anywhere, so a group is fetched before the first of it is needed.
    std::array<Place, 32> places;
    for (std::uint64_t first = 0; first < tries; first += places.size()) {
        std::size_t count = 0;
        for (std::uint64_t attempt = first; attempt < std::min(first + places.size(), tries); ++attempt) {
            const auto cell = static_cast<unsigned>(draw(attempt) % state.grid.area());
            const Place place{static_cast<std::uint16_t>(cell % grid.width),
                              static_cast<std::uint16_t>(cell / grid.width)};
            if (!isAllowed(attempt, place)) continue;
            for (const std::uint32_t* plane : {grid.solid, grid.fixed})
                processor::fetchSoon(plane + grid.bitInRow(place) / 32);
            processor::fetchSoon(grid.fixed + grid.bitInColumn(place) / 32);
            places[count++] = place;
        }
        for (const Place place : std::span(places).first(count))
            if (grid[place] == Content::Empty) grid.put(grid.fixed, place, true);
    }
}

}  // namespace

void growFood(State& state) {
    const std::uint64_t tries = dueInTick(state.rules.foodGrowthThousandths, state.tick);
    if (tries == 0) return;
    if (state.rules.seasonPeriod == 0 && !state.arena.ground.hasSoil()) {
        sow(state, tries, [](std::uint64_t /*attempt*/, Place /*place*/) { return true; });
    } else {
        const Climate climate(state);
        sow(state, tries, [&](std::uint64_t attempt, Place place) { return climate.allows(attempt, place); });
    }
}

}  // namespace robugs::engine
