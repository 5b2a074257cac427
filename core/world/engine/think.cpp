#include "core/logic/brain.h"
#include "core/world/engine/phases.h"
#include "core/world/engine/read_ahead.h"
#include "core/world/engine/sensing.h"

namespace robugs::engine {
namespace {

// Small designs decide here, by one lookup. Large ones are only given their senses.
template <class Path>
void decide(State& state, std::size_t first, std::size_t count, const typename Sensing<Path>::Found& found,
            const Draw draw) {
    Population& robugs = state.robugs;
    const Mind* minds = state.roster.minds();
    logic::Lanes* lanes = state.roster.lanes().data();
    const RobugId* id = &robugs.id[first];
    const DesignIndex* design = &robugs.design[first];
    std::uint32_t* memory = &robugs.memory[first];
    std::uint8_t* motion = &robugs.motion[first];
    std::uint8_t* guns = &robugs.guns[first];

    std::array<std::uint64_t, kBlock> inputs;
    for (std::size_t i = 0; i < count; ++i) inputs[i] = logic::Brain::inputs(found[i], draw(id[i]), memory[i]);
    for (std::size_t i = 0; i < count; ++i) {
        const Mind& mind = minds[design[i]];
        if (mind.table == nullptr) [[unlikely]] {
            lanes[mind.lanes].present(memory[i], static_cast<std::uint32_t>(first + i), found[i]);
            continue;
        }
        const std::uint32_t entry = mind.table[Path::extractBits(inputs[i], mind.inputMask)];
        memory[i] = entry >> logic::Brain::kNextMemoryShift;
        motion[i] = static_cast<std::uint8_t>(entry);
        guns[i] = static_cast<std::uint8_t>(entry >> logic::kGunBits);
    }
}

void fillMargins(State& state) {
    const Population& robugs = state.robugs;
    Grid& grid = state.grid;
    if (robugs.count <= kTooFewToGlance) return;
    if (!state.wraps() || 2 * robugs.count > static_cast<std::size_t>(grid.width()) + grid.height()) {
        grid.fillMargins(state.wraps());
    } else {
        for (std::size_t i = 0; i < robugs.count; ++i) grid.wrapMarginsNear(robugs.place[i]);
    }
}

void runLargeDesigns(State& state) {
    if (state.roster.lanes().empty()) return;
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

}  // namespace

void senseAndThink(State& state) {
    fillMargins(state);
    const Draw draw = state.draw(Purpose::RandomPart);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        const Range range = state.share(slice, state.robugs.count);
        ReadAhead readAhead(state, {0, kMaxSide}, 40);
        Sensing<Path> sensing(state);
        typename Sensing<Path>::Found found;
        for (std::size_t first = range.begin; first < range.end; first += kBlock) {
            const std::size_t count = std::min(kBlock, range.end - first);
            readAhead.keepAheadOf(state.robugs.place[first]);
            sensing.sense(first, count, found);
            decide<Path>(state, first, count, found, draw);
        }
    });
    runLargeDesigns(state);
}

}  // namespace robugs::engine
