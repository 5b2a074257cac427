#include "core/engine/flight.h"
#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

// Gives each slice its place at the end of the list.
void makeRoomForShots(State& state) {
    std::size_t end = state.shots.count;
    processor::onBestPath([&](auto /*path*/) {
        std::uint8_t* guns = state.robugs.guns.data();
        std::fill(guns + state.robugs.count, guns + (state.robugs.count + 7) / 8 * 8, 0);
        for (std::size_t slice = 0; slice < state.slices; ++slice) {
            state.scratch.workspaces[slice].firstShot = end;
            const Range range = state.share(slice, state.robugs.count);
            for (std::size_t i = range.begin; i < range.end; i += 8)
                end += std::popcount(processor::loadWord(guns + i));
        }
    });
    state.shots.reserve(end);
    state.shots.count = end;
}

void launch(State& state) {
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        const Population& robugs = state.robugs;
        const Mind* minds = state.roster.minds();
        const ReadAhead ahead(state);
        const std::size_t firstShot = state.scratch.workspaces[slice].firstShot;
        Place* place = state.shots.place.data() + firstShot;
        Course* course = state.shots.course.data() + firstShot;
        Cargo* cargo = state.shots.cargo.data() + firstShot;
        state.share(slice, robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            ahead.fetchBlock(first, robugs.guns, robugs.id, robugs.place, robugs.design, robugs.badge, robugs.heading);
            for (int facing = 0; facing < 4; ++facing) {
                processor::forEachBit(Path::gatherFlags(&robugs.guns[first], count, facing), [&](std::size_t offset) {
                    const std::size_t i = first + offset;
                    *place++ = robugs.place[i];
                    *course++ = {minds[robugs.design[i]].range,
                                 static_cast<std::uint16_t>((robugs.heading[i] + facing) & 3)};
                    *cargo++ = {robugs.id[i], robugs.design[i], robugs.badge[i]};
                });
            }
        });
    });
}

// Each tick's missiles lie in the order of their shooters, so the list sweeps the grid many times over. Taking its
// groups by place makes that one sweep.
template <Following Which>
void follow(State& state, std::size_t firstFresh) {
    const Shots& shots = state.shots;
    auto& order = state.scratch.flightOrder;
    order.clear();
    for (std::size_t first = 0; first < shots.count; first += kFlightGroup)
        order.emplace_back(shots.place[first].x / kStripColumns * kMaxSide + shots.place[first].y, first);
    if (order.size() > 1) std::ranges::sort(order);
    state.scratch.flying.resize(wholeBlocks(shots.count) / kBlock);
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        LargeVector<Hit>& hits = state.scratch.workspaces[slice].hits;
        hits.clear();
        Flight<Path, Which> flight(state, firstFresh, hits);
        for (std::size_t i = order.size() * slice / state.slices; i < order.size() * (slice + 1) / state.slices; ++i)
            flight.fly(order[i].second, order[std::min(i + 1, order.size() - 1)].second);
    });
}

void keepSurvivors(State& state) {
    processor::onBestPath([&](auto /*path*/) {
        Place* place = state.shots.place.data();
        Course* course = state.shots.course.data();
        Cargo* cargo = state.shots.cargo.data();
        const ReadAhead ahead(state);
        std::size_t kept = 0;
        std::size_t first = 0;
        for (const std::uint64_t flying : state.scratch.flying) {
            ahead.fetchBlock(first, state.shots.place, state.shots.course, state.shots.cargo);
            processor::forEachBit(flying, [&](std::size_t i) {
                place[kept] = place[first + i];
                course[kept] = course[first + i];
                cargo[kept++] = cargo[first + i];
            });
            first += kBlock;
        }
        state.shots.count = kept;
    });
}

}  // namespace

// Each missile warns the first robug in its way.
void warnOfMissiles(State& state) {
    std::vector<std::uint8_t>& threats = state.scratch.threats;
    threats.assign(state.robugs.count, 0);
    if (state.shots.count == 0) return;
    follow<Following::WholeWay>(state, state.shots.count);
    for (std::size_t slice = 0; slice < state.slices; ++slice)
        for (const Hit& hit : state.scratch.workspaces[slice].hits) threats[hit.victim] |= hit.side();
}

void fireGuns(State& state) {
    const std::size_t firstFresh = state.shots.count;
    if (!state.robugs.noneHas(state.robugs.guns, 0xF)) {
        makeRoomForShots(state);
        launch(state);
    }
    if (state.shots.count == 0) return;
    follow<Following::OneTick>(state, firstFresh);
    if (state.slices == 1) {
        keepSurvivors(state);
        applyHits(state);
    } else {
        // One touches only the missiles, and the other none.
        state.inParallel(2, state.threads,
                         [&](std::size_t job) { job == 0 ? applyHits(state) : keepSurvivors(state); });
    }
}

}  // namespace robugs::engine
