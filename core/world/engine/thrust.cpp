#include <algorithm>
#include <array>

#include "core/world/engine/phases.h"
#include "core/world/engine/read_ahead.h"
#include "core/world/engine/step.h"

namespace robugs::engine {
namespace {

// The rows of the grid that a slice's thread may change. Any bands of whole words would be correct; these hold most
// of their own slice's robugs.
std::vector<Range> bandsOfRows(const State& state) {
    std::vector<Range> bands(state.slices, {0, static_cast<std::size_t>(state.grid.height())});
    for (std::size_t slice = 1; slice < state.slices; ++slice) {
        const std::size_t first = state.share(slice, state.robugs.count).begin;
        std::array<std::size_t, 9> rows{};
        for (std::size_t i = 0; i < rows.size() && first + i < state.robugs.count; ++i)
            rows[i] = state.robugs.place[first + i].y;
        std::ranges::sort(rows);
        constexpr std::size_t kRows = GridView::kRowsPerWord;
        const std::size_t edge = std::max(bands[slice - 1].begin, (rows[rows.size() / 2] + kRows / 2) / kRows * kRows);
        bands[slice - 1].end = bands[slice].begin = edge;
    }
    return bands;
}

template <bool InBand, class Path>
void moveSlice(State& state, Step step, std::size_t slice, Range band) {
    Workspace& work = state.scratch.workspaces[slice];
    const Range range = state.share(slice, state.robugs.count);
    ReadAhead readAhead(state, band, 24);
    Mover<Path> mover(state, step);
    for (std::size_t first = range.begin; first < range.end; first += kBlock) {
        const std::uint64_t wanting = Path::gatherFlags(
            &state.robugs.motion[first], std::min(kBlock, range.end - first), logic::takesStepBit(step.number));
        if (wanting == 0) continue;
        if (std::popcount(wanting) > 24) readAhead.keepAheadOf(state.robugs.place[first]);
        const auto plan = mover.template plan<InBand>(first, wanting, band);
        if (plan.strays != 0) work.deferred.emplace_back(first, plan.strays);
        mover.move(first, plan.movers & ~plan.strays, work.foodEntered);
    }
}

// Each thread moves the robugs of its slice that stay within its band. The few others move afterwards.
void moveInBands(State& state, Step step) {
    const std::vector<Range> bands = bandsOfRows(state);
    state.forEachSlice(
        [&]<class Path>(std::size_t slice, Path /*path*/) { moveSlice<true, Path>(state, step, slice, bands[slice]); });
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        Mover<Path> mover(state, step);
        for (Workspace& work : state.scratch.workspaces) {
            for (const auto& [first, strays] : work.deferred)
                mover.move(first, mover.template plan<false>(first, strays).movers, work.foodEntered);
            work.deferred.clear();
        }
    });
}

// Only after the step is it known who stayed in each cell of food.
void listMeals(State& state, Step step) {
    std::vector<Meal>& meals = state.scratch.meals;
    meals.clear();
    for (Workspace& work : state.scratch.workspaces) {
        for (const Place place : work.foodEntered) {
            const std::uint32_t robug = occupant::indexOf(state.grid[place]);
            meals.push_back({state.robugs.id[robug], robug, step.originOf(state, robug)});
        }
        work.foodEntered.clear();
    }
}

}  // namespace

Place Step::originOf(State& state, std::uint32_t robug) const {
    Place origin = state.robugs.place[robug];
    state.grid.view().advance(origin,
                              direction<unsigned>(state.robugs.heading[robug], state.robugs.motion[robug], number) ^ 2);
    return origin;
}

[[gnu::noinline]] void Step::contest(State& state, std::uint32_t challenger, Place prize) const {
    Population& robugs = state.robugs;
    const std::uint32_t holder = occupant::indexOf(state.grid[prize]);
    const Draw draw = state.draw(Purpose::Move);
    if (draw(robugs.id[challenger]) < draw(robugs.id[holder])) return;

    const GridView grid = state.grid.view();
    const Place home = originOf(state, holder);
    const Place left = robugs.place[challenger];
    grid[home] = std::exchange(grid[prize], std::exchange(grid[left], stamp));
    grid.flipSolid(home);
    grid.flipSolid(left);
    robugs.place[holder] = home;
    robugs.place[challenger] = prize;
    toggleMoved(state, holder, 1);
    toggleMoved(state, challenger, 1);
}

void thrust(State& state) {
    for (const int number : {0, 1}) {
        const Step step{number, state.grid.nextStamp()};
        state.scratch.moved.assign(wholeBlocks(state.robugs.count) / kBlock, 0);
        if (state.slices > 1) {
            moveInBands(state, step);
        } else {
            processor::onBestPath(
                [&]<class Path>(Path /*path*/) { moveSlice<false, Path>(state, step, 0, {0, kMaxSide}); });
        }
        listMeals(state, step);
        if (!state.scratch.meals.empty()) eatAndGiveBirth(state);
    }
}

}  // namespace robugs::engine
