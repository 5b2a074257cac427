#include <algorithm>
#include <cstring>
#include <numeric>

#include "core/world/engine/phases.h"

namespace robugs::engine {
namespace {

// With less than this for each, threads cost more than they save.
constexpr std::size_t kRobugsPerSlice = 6000;
constexpr std::size_t kFewestWorthSorting = 4096;
constexpr int kTicksBetweenSorts = 16;
constexpr unsigned kBandRows = 16;
constexpr unsigned kTileColumns = 8;

// Puts the robugs in reading order of thin tiles, so that neighbours in the list are neighbours on the grid.
void sortByPlace(State& state) {
    Population& robugs = state.robugs;
    const std::size_t count = robugs.count;
    const unsigned tilesAcross = state.grid.width() / kTileColumns + 1;
    const auto tileOf = [&](Place p) { return p.y / kBandRows * tilesAcross + p.x / kTileColumns; };

    std::vector<std::uint32_t> next((state.grid.height() / kBandRows + 1) * tilesAcross + 1);
    for (std::size_t i = 0; i < count; ++i) ++next[tileOf(robugs.place[i]) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    auto& order = state.scratch.byRobug;
    order.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) order[next[tileOf(robugs.place[i])]++] = i;

    state.scratch.sorted.resize(count);
    robugs.forEachLastingColumn([&](auto& column) {
        constexpr std::size_t kSize = sizeof column[0];
        static_assert(kSize <= sizeof state.scratch.sorted[0]);
        auto* sorted = reinterpret_cast<std::byte*>(state.scratch.sorted.data());
        auto* values = column.data();
        const std::uint32_t* from = order.data();
        state.forEachSlice([&](std::size_t slice, auto /*path*/) {
            const Range range = state.share(slice, count);
            for (std::size_t i = range.begin; i < range.end; ++i)
                std::memcpy(sorted + i * kSize, values + from[i], kSize);
        });
        state.forEachSlice([&](std::size_t slice, auto /*path*/) {
            const Range range = state.share(slice, count);
            std::memcpy(static_cast<void*>(values + range.begin), sorted + range.begin * kSize,
                        (range.end - range.begin) * kSize);
        });
    });
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        const Range range = state.share(slice, count);
        const GridView grid = state.grid.view();
        for (auto i = static_cast<std::uint32_t>(range.begin); i < range.end; ++i)
            grid[robugs.place[i]] = state.occupantOf(i);
    });
}

}  // namespace

void arrange(State& state) {
    if (!state.newlyWalled.empty()) state.sweepShots();
    state.slices = std::clamp<std::size_t>(state.robugs.count / kRobugsPerSlice, 1, state.threads);
    if (state.scratch.workspaces.size() < state.slices) state.scratch.workspaces.resize(state.slices);
    if (state.robugs.count < kFewestWorthSorting || --state.ticksUntilSort > 0) return;
    sortByPlace(state);
    state.ticksUntilSort = kTicksBetweenSorts;
}

}  // namespace robugs::engine
