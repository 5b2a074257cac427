#include <algorithm>

#include "core/engine/phases.h"
#include "core/engine/step.h"

namespace robugs::engine {
namespace {

// In an emptier world, transposing the grid costs more than each mover keeping its columns.
constexpr std::size_t kMostCellsPerRobugToTranspose = 48;
constexpr std::size_t kFewestRobugsToTranspose = 128;

enum class Pass : std::uint8_t { Plan, Advance, List, All };

template <class Path>
void runPass(State& state, const Step<Path>& step, Pass pass, std::size_t slice) {
    const Range robugs = state.share(slice, state.robugs.count);
    const Range band = state.slices > 1 ? state.bands[slice] : Range{0, kMaxSide};
    std::uint64_t* movers = state.scratch.chosen.data();
    std::vector<Arrival>& arrivals = state.scratch.workspaces[slice].arrivals;
    if (pass == Pass::Plan || pass == Pass::All)
        robugs.forEachBlock(
            [&](std::size_t first, std::size_t count) { movers[first / kBlock] = step.plan(first, count); });
    if (pass == Pass::Advance || pass == Pass::All)
        robugs.forEachBlock(
            [&](std::size_t first, auto) { step.advance(first, movers[first / kBlock], band, arrivals); });
    if (pass == Pass::List || pass == Pass::All)
        robugs.forEachBlock(
            [&](std::size_t first, auto) { step.listArrivals(first, movers[first / kBlock], arrivals); });
}

// Leaves the arrivals in the first workspace.
[[gnu::noinline]] void moveAll(State& state, int number, bool keepsColumns) {
    state.scratch.chosen.resize(wholeBlocks(state.robugs.count) / kBlock);
    const auto run = [&](Pass pass) {
        state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
            runPass(state, Step<Path>(state, number, keepsColumns), pass, slice);
        });
    };
    if (state.slices == 1) return run(Pass::All);

    const std::span workspaces(state.scratch.workspaces);
    run(Pass::Plan);
    run(Pass::Advance);
    const Step<processor::PortablePath> step(state, number, keepsColumns);
    for (Workspace& work : workspaces) {
        for (const Arrival& deferred : work.arrivals) step.shift(deferred.origin, deferred.place);
        work.arrivals.clear();
    }
    run(Pass::List);
    for (Workspace& work : workspaces.subspan(1)) {
        workspaces[0].arrivals.insert(workspaces[0].arrivals.end(), work.arrivals.begin(), work.arrivals.end());
        work.arrivals.clear();
    }
}

// Of several in one cell, all but one lose. Rivals find each other in a hash table of their cells.
void settleContests(State& state, std::span<Arrival> arrivals) {
    constexpr std::uint32_t kUnclaimed = ~0U;
    constexpr std::size_t kAhead = 16;
    state.scratch.claims.assign(std::bit_ceil(3 * arrivals.size()), kUnclaimed);
    const std::span claims(state.scratch.claims);
    const auto slotOf = [&](Place place) {
        return std::bit_cast<std::uint32_t>(place) * kGolden >> 32 & (claims.size() - 1);
    };
    const Draw draw = state.draw(Purpose::Move);
    for (std::uint32_t i = 0; i < arrivals.size(); ++i) {
        if (i + kAhead < arrivals.size()) processor::fetchSoon(&claims[slotOf(arrivals[i + kAhead].place)]);
        std::size_t slot = slotOf(arrivals[i].place);
        while (claims[slot] != kUnclaimed && arrivals[claims[slot]].place != arrivals[i].place)
            slot = (slot + 1) & (claims.size() - 1);
        const std::uint32_t holder = std::exchange(claims[slot], i);
        if (holder == kUnclaimed) continue;
        const bool wins = draw(arrivals[i].id) > draw(arrivals[holder].id);
        claims[slot] = wins ? i : holder;
        arrivals[wins ? holder : i].hasLost = true;
    }
}

[[gnu::noinline]] void settleArrivals(State& state, std::span<Arrival> arrivals) {
    constexpr std::size_t kAhead = 16;
    if (arrivals.size() > 1) settleContests(state, arrivals);
    const GridView grid = state.grid.view();
    state.scratch.births.clear();
    for (std::size_t i = 0; i < arrivals.size(); ++i) {
        if (i + kAhead < arrivals.size()) {
            const Arrival& later = arrivals[i + kAhead];
            const std::uint32_t* plane = later.hasLost ? grid.solid : grid.fixed;
            processor::fetchSoon(plane + grid.bitInRow(later.place) / 32);
            processor::fetchSoon(plane + grid.bitInColumn(later.place) / 32);
            processor::fetchSoon(&state.robugs.place[later.robug]);
        }
        const auto& [id, robug, place, origin, hasLost] = arrivals[i];
        if (hasLost) {
            state.robugs.place[robug] = origin;
            grid.put(grid.solid, origin, true);
            continue;
        }
        // A fixed bit in the row may be only the mark of a contest; that in the column is true food.
        if (GridView::test(grid.fixed, grid.bitInColumn(place)) != 0)
            state.scratch.births.push_back({id, robug, origin});
        grid.put(grid.fixed, place, false);
    }
    if (!state.scratch.births.empty()) eatAndGiveBirth(state);
}

}  // namespace

[[gnu::flatten]] void thrust(State& state) {
    const std::size_t count = state.robugs.count;
    const bool transposes =
        count >= kFewestRobugsToTranspose && state.grid.area() <= kMostCellsPerRobugToTranspose * count;
    state.scratch.directory.isCurrent = false;
    for (const int number : {0, 1}) {
        if (state.robugs.noneHas(state.robugs.motion, 1U << logic::takesStepBit(number))) continue;
        std::vector<Arrival>& arrivals = state.scratch.workspaces[0].arrivals;
        if (state.robugs.count == 1) {
            Step<processor::PortablePath>(state, number, true).takeAlone(arrivals);
        } else {
            moveAll(state, number, !transposes);
        }
        if (!arrivals.empty()) settleArrivals(state, arrivals);
        arrivals.clear();
    }
    if (!transposes) return;
    const GridView grid = state.grid.view();
    state.forEachSlice([&](std::size_t slice, auto /*path*/) { grid.transpose(grid.solid, slice, state.slices); });
}

}  // namespace robugs::engine
