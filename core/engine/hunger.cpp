#include "core/engine/phases.h"
#include "core/rules/heredity.h"

namespace robugs::engine {

void starve(State& state) {
    const int limit = state.rules.starveAfter;
    if (limit == 0) return;
    Population& robugs = state.robugs;
    std::vector<Place>& dying = state.scratch.dying;
    dying.clear();
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        for (std::size_t first = 0; first < robugs.count; first += kBlock) {
            const std::size_t count = std::min(kBlock, robugs.count - first);
            std::int32_t* hunger = &robugs.hunger[first];
            std::array<std::uint8_t, kBlock> starved{};
            if (state.rules.upkeepThousandths == 0) {
                for (std::size_t i = 0; i < count; ++i) starved[i] = ++hunger[i] >= limit ? 1 : 0;
            } else {
                for (std::size_t i = 0; i < count; ++i)
                    starved[i] = isStarving(state.rules, ++hunger[i], state.mindOf(first + i).parts) ? 1 : 0;
            }
            processor::forEachBit(Path::gatherFlags(starved.data(), count, 0), [&](std::size_t i) {
                state.record(EventKind::Starved, static_cast<std::uint32_t>(first + i));
                dying.push_back(robugs.place[first + i]);
            });
        }
    });
    for (const Place place : dying) state.remove(place, occupant::kEmpty);
    state.totals.deaths += dying.size();
}

}  // namespace robugs::engine
