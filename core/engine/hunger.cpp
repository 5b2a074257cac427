#include "core/engine/phases.h"
#include "core/rules/heredity.h"

namespace robugs::engine {

void starve(State& state) {
    const int limit = state.rules.starveAfter;
    if (limit == 0) return;
    Population& robugs = state.robugs;
    state.chooseNobody();
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        robugs.all().forEachBlock([&](std::size_t first, std::size_t count) {
            std::int32_t* hunger = &robugs.counter<Counter::Hunger>()[first];
            std::array<std::uint8_t, kBlock> starved{};
            if (state.rules.upkeepThousandths == 0) {
                for (std::size_t i = 0; i < count; ++i) starved[i] = ++hunger[i] >= limit ? 1 : 0;
            } else {
                for (std::size_t i = 0; i < count; ++i)
                    starved[i] = isStarving(state.rules, ++hunger[i], state.traitsOf(first + i).parts) ? 1 : 0;
            }
            state.scratch.chosen[first / kBlock] = Path::gatherFlags(starved.data(), count, 0);
        });
    });
    starveChosen(state, &VitalTotals::starved);
}

void starveChosen(State& state, DeathCause cause) {
    for (std::size_t word = 0; state.recordsEvents && word < state.scratch.chosen.size(); ++word)
        processor::forEachBit(state.scratch.chosen[word], [&](std::size_t i) {
            state.record(EventKind::Starved, static_cast<std::uint32_t>(word * kBlock + i));
        });
    state.removeChosen(Content::Empty, cause);
}

}  // namespace robugs::engine
