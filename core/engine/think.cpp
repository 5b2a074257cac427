#include "core/engine/decider.h"
#include "core/engine/phases.h"
#include "core/engine/read_ahead.h"
#include "core/engine/sensing.h"

namespace robugs::engine {
namespace {

// So few robugs are quicker served one by one.
constexpr std::size_t kTooFewToGlance = 2;

void thinkOneByOne(State& state, const Draw draw) {
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        const Population& robugs = state.robugs;
        for (std::size_t i = 0; i < robugs.count; ++i)
            Decider<Path>(state).decide(
                i, logic::Brain::inputs(Detectors(state).readAll(i), draw(robugs.id[i]), robugs.memory[i]));
    });
}

void fillMargins(State& state) {
    const Population& robugs = state.robugs;
    Grid& grid = state.grid;
    if (!state.wraps() || 2 * robugs.count > static_cast<std::size_t>(grid.width()) + grid.height()) {
        grid.fillMargins(state.wraps());
    } else {
        for (std::size_t i = 0; i < robugs.count; ++i)
            if (grid.isNearEdge(robugs.place[i])) grid.wrapMarginsThrough(robugs.place[i]);
    }
}

void thinkInBlocks(State& state, const Draw draw) {
    fillMargins(state);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        const Range range = state.share(slice, state.robugs.count);
        ReadAhead readAhead(state, {0, kMaxSide});
        const Population& robugs = state.robugs;
        const bool isLarge = ReadAhead::isWorthwhile(state);
        Sensing<Path> sensing(state);
        for (std::size_t first = range.begin; first < range.end; first += kBlock) {
            const std::size_t count = std::min(kBlock, range.end - first);
            readAhead.keepAheadOf(robugs.place[first]);
            BlockOfSenses senses;
            sensing.sense(first, count, senses);

            if (isLarge)
                fetchBlock(first + 2 * kBlock, robugs.id, robugs.place, robugs.design, robugs.memory, robugs.heading,
                           robugs.type);
            const RobugId* id = &robugs.id[first];
            const std::uint32_t* memory = &robugs.memory[first];
            std::array<std::uint64_t, kBlock> inputs;
            for (std::size_t i = 0; i < count; ++i) inputs[i] = logic::Brain::inputs(senses[i], draw(id[i]), memory[i]);
            const Decider<Path> decider(state);
            for (std::size_t i = 0; i < count; ++i) decider.decide(first + i, inputs[i]);
        }
    });
}

}  // namespace

void runLargeDesigns(State& state) {
    Population& robugs = state.robugs;
    const logic::Lanes::Tick tick{state.seed, state.tick, robugs.id.data(), robugs.motion.data(), robugs.guns.data()};
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        std::size_t turn = 0;
        for (logic::Lanes& lanes : state.roster.lanes())
            for (std::size_t batch = 0; batch < lanes.batchCount(); ++batch)
                if (turn++ % state.slices == slice)
                    lanes.evaluate(batch, tick, state.scratch.workspaces[slice].registers);
    });
}

void senseAndThink(State& state) {
    const Draw draw = state.draw(Purpose::RandomPart);
    if (state.robugs.count <= kTooFewToGlance) {
        thinkOneByOne(state, draw);
    } else {
        thinkInBlocks(state, draw);
    }
    if (!state.roster.lanes().empty()) runLargeDesigns(state);
}

}  // namespace robugs::engine
