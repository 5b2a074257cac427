#include <algorithm>
#include <array>
#include <span>

#include "core/world/engine/hits.h"
#include "core/world/engine/phases.h"

namespace robugs::engine {
namespace {

template <class Path>
void launch(Path /*path*/, const State& state, Range range, std::vector<Shot>& fired) {
    const Population& robugs = state.robugs;
    const auto cells = static_cast<std::uint16_t>(state.rules.missileRange);
    for (std::size_t first = range.begin; first < range.end; first += kBlock) {
        const std::size_t count = std::min(kBlock, range.end - first);
        for (int facing = 0; facing < 4; ++facing) {
            processor::forEachBit(Path::gatherFlags(&robugs.guns[first], count, facing), [&](std::size_t offset) {
                const std::size_t i = first + offset;
                fired.push_back({robugs.id[i], robugs.design[i], robugs.place[i], cells,
                                 static_cast<std::uint8_t>((robugs.heading[i] + facing) & 3), robugs.type[i],
                                 robugs.isProtected[i]});
            });
        }
    }
}

class Flight {
public:
    Flight(State& state, std::vector<Hit>& hits)
        : grid_(state.grid.view()),
          ids_(state.robugs.id.data()),
          speed_(state.rules.missileSpeed),
          wraps_(state.wraps()),
          hits_(hits) {}

    /// Flies each missile and packs the survivors at the front, in their order. Returns how many there are.
    /// A fresh missile is known to be above its own shooter.
    std::size_t fly(std::span<Shot> shots, bool fresh) const {
        constexpr std::size_t kGroup = 256;
        std::array<std::uint8_t, kGroup> obstructed;
        std::size_t kept = 0;
        for (std::size_t first = 0; first < shots.size(); first += kGroup) {
            const std::span<Shot> group = shots.subspan(first, std::min(kGroup, shots.size() - first));
            std::size_t count = 0;
            for (std::size_t i = 0; i < group.size(); ++i) {
                obstructed[count] = static_cast<std::uint8_t>(i);
                count += flyIfClear(group[i], fresh) ? 0 : 1;
            }
            for (std::size_t i = 0; i < count; ++i) __builtin_prefetch(&grid_[group[obstructed[i]].place]);
            for (std::size_t i = 0; i < count; ++i) flyCellByCell(group[obstructed[i]]);
            for (const Shot shot : group) {
                shots[kept] = shot;
                kept += shot.cellsLeft != 0 ? 1 : 0;
            }
        }
        return kept;
    }

private:
    // Free of branches, because neither the heading nor the outcome can be predicted.
    bool flyIfClear(Shot& shot, bool fresh) const {
        const unsigned horizontal = shot.heading & 1;
        const unsigned falling = ((shot.heading + 1) >> 1 & 1) - 1;  // all ones for north and west
        const std::array<unsigned, 2> coordinates{shot.place.y, shot.place.x};
        const unsigned at = coordinates[horizontal];
        const unsigned cells = std::min<unsigned>(speed_, shot.cellsLeft);
        const unsigned low = at - (cells & falling);
        const Axis& axis = axes_[horizontal];
        const bool fits = (low < axis.side) & (low + cells < axis.side) & (cells < Lines::kWindow);

        const unsigned from = fits ? low : 0;
        const std::uint8_t* line = axis.solid + coordinates[1 - horizontal] * axis.stride;
        std::uint64_t path = (std::uint64_t{2} << cells % 64) - 1;
        if (fresh) path ^= std::uint64_t{1} << (cells & falling) % 64;
        const bool clear = fits & ((processor::loadWord(line + from / 8) >> from % 8 & path) == 0);

        const unsigned flown = cells & (0U - unsigned{clear});
        const unsigned shift = (flown ^ falling) - falling;
        shot.place.x = static_cast<std::uint16_t>(shot.place.x + (shift & (0U - horizontal)));
        shot.place.y = static_cast<std::uint16_t>(shot.place.y + (shift & (horizontal - 1)));
        shot.cellsLeft = static_cast<std::uint16_t>(shot.cellsLeft - flown);
        return clear;
    }

    // The rule as it is written. A missile that is gone has no cells left.
    void flyCellByCell(Shot& shot) const {
        const unsigned cells = std::min<unsigned>(speed_, shot.cellsLeft);
        Place place = shot.place;
        for (unsigned flown = 0;; ++flown) {
            const Occupant here = grid_[place];
            if (here >= occupant::kFirstRobug) {
                if (here == occupant::kWall) break;
                if (ids_[occupant::indexOf(here)] != shot.shooter) {
                    hits_.push_back({shot, occupant::indexOf(here)});
                    break;
                }
            }
            if (flown == cells) {
                shot.place = place;
                shot.cellsLeft = static_cast<std::uint16_t>(shot.cellsLeft - cells);
                return;
            }
            if (!grid_.advance(place, shot.heading, wraps_)) break;
        }
        shot.cellsLeft = 0;
    }

    struct Axis {
        const std::uint8_t* solid;
        std::size_t stride;
        unsigned side;
    };

    GridView grid_;
    std::array<Axis, 2> axes_{{{grid_.columns.solid, grid_.columns.stride, grid_.height},
                               {grid_.rows.solid, grid_.rows.stride, grid_.width}}};
    const RobugId* ids_;
    unsigned speed_;
    bool wraps_;
    std::vector<Hit>& hits_;
};

// Closes the gaps between the slices' survivors, and puts the new missiles after all the old.
void joinSurvivors(State& state) {
    auto& shots = state.shots;
    const std::size_t before = shots.size();
    std::size_t kept = 0;
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        const Shot* first = shots.data() + state.share(slice, before).begin;
        const std::size_t count = state.scratch.workspaces[slice].stillFlying;
        if (first != shots.data() + kept) std::copy(first, first + count, shots.data() + kept);
        kept += count;
    }
    shots.resize(kept);
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        const std::vector<Shot>& fired = state.scratch.workspaces[slice].fired;
        shots.insert(shots.end(), fired.begin(), fired.end());
    }
}

}  // namespace

void fireGuns(State& state) {
    state.forEachSlice([&](std::size_t slice, auto path) {
        Workspace& work = state.scratch.workspaces[slice];
        work.fired.clear();
        work.oldHits.clear();
        work.newHits.clear();
        const Range old = state.share(slice, state.shots.size());
        work.stillFlying =
            Flight(state, work.oldHits).fly({state.shots.data() + old.begin, old.end - old.begin}, false);
        launch(path, state, state.share(slice, state.robugs.count), work.fired);
        work.fired.resize(Flight(state, work.newHits).fly(work.fired, true));
    });
    joinSurvivors(state);
    applyHits(state);
}

}  // namespace robugs::engine
