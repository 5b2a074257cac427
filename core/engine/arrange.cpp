#include <algorithm>
#include <cstring>
#include <numeric>

#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

// With less than this for each, threads cost more than they save.
constexpr std::size_t kRobugsPerSlice = 6000;
constexpr std::size_t kFewestWorthSorting = 4096;
constexpr int kTicksBetweenSorts = 16;
constexpr unsigned kTileRows = 8;
constexpr unsigned kTileColumns = 32;

// Rows for each slice, with about as many robugs in each. Threads may change the grid at once, each in its band.
std::vector<Range> evenBands(const State& state) {
    if (state.slices == 1) return {{0, kMaxSide}};
    constexpr std::size_t kRows = GridView::kRowsPerWord;
    std::vector<std::size_t> robugsIn(state.grid.height() / kRows + 1);
    for (std::size_t i = 0; i < state.robugs.count; ++i) ++robugsIn[state.robugs.place[i].y / kRows];

    std::vector<Range> bands(state.slices, {0, kMaxSide});
    std::size_t group = 0;
    std::size_t above = 0;
    for (std::size_t slice = 1; slice < state.slices; ++slice) {
        const std::size_t wanted = state.share(slice, state.robugs.count).begin;
        while (group < robugsIn.size() && above + robugsIn[group] / 2 < wanted) above += robugsIn[group++];
        bands[slice - 1].end = bands[slice].begin = group * kRows;
    }
    return bands;
}

// Lists the robugs in Scratch::byRobug by band, then by strip, then in reading order of small tiles.
void orderByPlace(State& state) {
    constexpr std::size_t kTilesAcross = kStripColumns / kTileColumns;
    struct RowOfTiles {
        std::size_t first;
        std::size_t perStrip;
    };
    const std::size_t strips = (state.grid.width() + kStripColumns - 1) / kStripColumns;
    const std::size_t rowCount = (state.grid.height() + kTileRows - 1) / kTileRows;
    std::vector<RowOfTiles> rows(rowCount);
    for (const Range& band : state.bands) {
        const std::size_t top = band.begin / kTileRows;
        const std::size_t bottom = std::min(band.end / kTileRows, rowCount);
        for (std::size_t row = top; row < bottom; ++row)
            rows[row] = {(top * strips + row - top) * kTilesAcross, (bottom - top) * kTilesAcross};
    }
    const auto tileOf = [&](Place p) {
        const RowOfTiles& row = rows[p.y / kTileRows];
        return row.first + p.x / kStripColumns * row.perStrip + p.x % kStripColumns / kTileColumns;
    };

    const Population& robugs = state.robugs;
    std::vector<std::uint32_t> next(rowCount * strips * kTilesAcross + 1);
    for (std::size_t i = 0; i < robugs.count; ++i) ++next[tileOf(robugs.place[i]) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    auto& order = state.scratch.byRobug;
    order.resize(robugs.count);
    for (std::uint32_t i = 0; i < robugs.count; ++i) order[next[tileOf(robugs.place[i])]++] = i;
}

// Makes neighbours in the list neighbours on the grid.
void sortByPlace(State& state) {
    Population& robugs = state.robugs;
    const std::size_t count = robugs.count;
    state.bands = evenBands(state);
    orderByPlace(state);

    state.scratch.sorted.resize(count);
    robugs.forEachLastingColumn([&](auto& column) {
        constexpr std::size_t kSize = sizeof column[0];
        static_assert(kSize <= sizeof state.scratch.sorted[0]);
        auto* sorted = reinterpret_cast<std::byte*>(state.scratch.sorted.data());
        auto* values = column.data();
        const std::uint32_t* from = state.scratch.byRobug.data();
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
    state.scratch.directory.isCurrent = false;
}

}  // namespace

void arrange(State& state) {
    if (!state.newlyWalled.empty()) state.sweepShots();
    state.slices = std::clamp<std::size_t>(state.robugs.count / kRobugsPerSlice, 1, state.threads);
    if (state.scratch.workspaces.size() < state.slices) state.scratch.workspaces.resize(state.slices);
    if (state.robugs.count < kFewestWorthSorting) return;
    if (--state.ticksUntilSort > 0 && state.bands.size() == state.slices) return;
    sortByPlace(state);
    state.ticksUntilSort = kTicksBetweenSorts;
}

}  // namespace robugs::engine
