#include <algorithm>

#include "core/engine/block_step.h"
#include "core/engine/phases.h"
#include "core/engine/read_ahead.h"

namespace robugs::engine {
namespace {

// With fewer movers than this in a block, vectors cost more than they save.
constexpr int kFewestMoversForVectors = 24;
constexpr Range kEveryRow{0, kMaxSide};

template <class Path>
std::uint64_t wantingToMove(const Step& step, std::size_t first, std::size_t end) {
    return Path::gatherFlags(&step.state().robugs.motion[first], std::min(kBlock, end - first),
                             logic::takesStepBit(step.number()));
}

// A few scattered movers cannot share a ReadAhead, so each has its cells fetched for it.
void fetchCells(const Step& step, std::size_t first, std::uint64_t movers) {
    const GridView& grid = step.grid();
    processor::forEachBit(movers, [&](std::size_t i) {
        const Place from = step.state().robugs.place[first + i];
        const Place to = step.targetOf(static_cast<std::uint32_t>(first + i));
        processor::fetchSoon(&grid[from]);
        processor::fetchSoon(&grid[to]);
        processor::fetchSoon(grid.solid + grid.bitInRow(to) / 32);
        processor::fetchSoon(grid.solid + grid.bitInColumn(from) / 32);
        processor::fetchSoon(grid.solid + grid.bitInColumn(to) / 32);
    });
}

template <class Path>
void moveSlice(const Step& step, std::size_t slice, Range band) {
    State& state = step.state();
    Workspace& work = state.scratch.workspaces[slice];
    const Range range = state.share(slice, state.robugs.count);
    const bool isLarge = ReadAhead::isWorthwhile(state);
    ReadAhead readAhead(state, band);
    BlockStep<Path> blockStep(step, band, work);
    for (std::size_t first = range.begin; first < range.end; first += kBlock) {
        if (isLarge) fetchBlock(first + 4 * kBlock, state.robugs.place, state.robugs.heading, state.robugs.motion);
        const std::uint64_t wanting = wantingToMove<Path>(step, first, range.end);
        if (std::popcount(wanting) >= kFewestMoversForVectors) {
            readAhead.keepAheadOf(state.robugs.place[first]);
            blockStep.take(first, wanting);
            continue;
        }
        if (isLarge && first + kBlock < range.end)
            fetchCells(step, first + kBlock, wantingToMove<Path>(step, first + kBlock, range.end));
        processor::forEachBit(wanting,
                              [&](std::size_t i) { step.take(static_cast<std::uint32_t>(first + i), band, work); });
    }
    blockStep.finish();
}

// Each thread moves the robugs of its slice that stay within its band. The few others move afterwards.
[[gnu::noinline]] void moveInBands(const Step& step) {
    State& state = step.state();
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        moveSlice<Path>(step, slice, state.slices > 1 ? state.bands[slice] : kEveryRow);
    });
    for (Workspace& work : state.scratch.workspaces) {
        for (const std::uint32_t robug : work.deferred) step.take(robug, kEveryRow, work);
        work.deferred.clear();
    }
}

void moveOneByOne(const Step& step) {
    State& state = step.state();
    for (std::uint32_t i = 0; i < state.robugs.count; ++i)
        if ((state.robugs.motion[i] >> logic::takesStepBit(step.number()) & 1) != 0)
            step.take(i, kEveryRow, state.scratch.workspaces[0]);
}

// Only after the step is it known who stayed in each cell of food.
void listMeals(const Step& step) {
    State& state = step.state();
    state.scratch.births.clear();
    for (Workspace& work : state.scratch.workspaces) {
        for (const Place place : work.foodEntered) {
            const std::uint32_t robug = occupant::indexOf(state.grid[place]);
            state.scratch.births.push_back({state.robugs.id[robug], robug, step.originOf(robug)});
        }
        work.foodEntered.clear();
    }
}

}  // namespace

[[gnu::flatten]] void thrust(State& state) {
    for (const int number : {0, 1}) {
        if (state.robugs.noneHas(state.robugs.motion, 1U << logic::takesStepBit(number))) continue;
        const Step step(state, number, state.grid.nextStamp());
        state.scratch.moved.resize(wholeBlocks(state.robugs.count) / kBlock);
        std::ranges::fill(state.scratch.moved, 0);
        if (state.robugs.count < kFewestMoversForVectors) {
            moveOneByOne(step);
        } else {
            moveInBands(step);
        }
        listMeals(step);
        if (!state.scratch.births.empty()) eatAndGiveBirth(state);
    }
}

}  // namespace robugs::engine
