#include "core/engine/flight.h"
#include "core/engine/hits.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

template <class Path>
void launch(const State& state, Range range, Shots& fired) {
    const Population& robugs = state.robugs;
    const auto cells = static_cast<std::uint16_t>(state.rules.missileRange);
    std::size_t next = 0;
    for (std::size_t first = range.begin; first < range.end; first += kBlock) {
        fired.reserve(next + 4 * kBlock);
        const std::size_t count = std::min(kBlock, range.end - first);
        for (int facing = 0; facing < 4; ++facing) {
            processor::forEachBit(Path::gatherFlags(&robugs.guns[first], count, facing), [&](std::size_t offset) {
                const std::size_t i = first + offset;
                fired.place[next] = robugs.place[i];
                fired.course[next] = {cells, static_cast<std::uint16_t>((robugs.heading[i] + facing) & 3)};
                fired.cargo[next++] = {robugs.id[i], robugs.design[i], robugs.type[i], robugs.isProtected[i]};
            });
        }
    }
    fired.count = next;
}

// Closes the gaps between the slices' survivors, and puts the new missiles after all the old.
void joinSurvivors(State& state) {
    Shots& shots = state.shots;
    const std::size_t before = std::exchange(shots.count, 0);
    const auto append = [&](const Shots& source, std::size_t from, std::size_t count) {
        shots.reserve(shots.count + count);
        shots.copy(shots.count, source, from, count);
        shots.count += count;
    };
    for (std::size_t slice = 0; slice < state.slices; ++slice)
        append(shots, state.share(slice, before).begin, state.scratch.workspaces[slice].stillFlying);
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        const Shots& fired = state.scratch.workspaces[slice].fired;
        append(fired, 0, fired.count);
    }
}

}  // namespace

void fireGuns(State& state) {
    if (state.shots.count == 0 && state.robugs.noneHas(state.robugs.guns, 0xF)) return;
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        Workspace& work = state.scratch.workspaces[slice];
        work.oldHits.clear();
        work.newHits.clear();
        launch<Path>(state, state.share(slice, state.robugs.count), work.fired);

        Flight<Path> flight(state);
        work.stillFlying = flight.fly(state.shots, state.share(slice, state.shots.count), false, work.oldHits);
        work.fired.count = flight.fly(work.fired, {0, work.fired.count}, true, work.newHits);
    });
    if (state.slices == 1) {
        joinSurvivors(state);
        applyHits(state);
    } else {
        // One touches only the missiles, and the other none.
        state.inParallel(2, state.threads,
                         [&](std::size_t job) { job == 0 ? applyHits(state) : joinSurvivors(state); });
    }
}

}  // namespace robugs::engine
