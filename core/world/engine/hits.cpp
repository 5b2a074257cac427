#include "core/world/engine/hits.h"

namespace robugs::engine {
namespace {

// Robugs are done with their guns by now, so a bit of that byte can mark those that were hit.
constexpr std::uint8_t kWasHit = 0x80;

void chooseDecisiveHits(State& state) {
    Population& robugs = state.robugs;
    std::vector<Hit>& decisive = state.scratch.decisiveHits;
    auto& placeInList = state.scratch.byRobug;
    if (placeInList.size() < robugs.count) placeInList.resize(robugs.count);
    decisive.clear();

    const Draw draw = state.draw(Purpose::Hit);
    const auto consider = [&](const Hit& hit) {
        if ((robugs.guns[hit.victim] & kWasHit) == 0) {
            robugs.guns[hit.victim] |= kWasHit;
            placeInList[hit.victim] = static_cast<std::uint32_t>(decisive.size());
            decisive.push_back(hit);
            return;
        }
        // One shooter's hits come oldest first, so the last fired wins a tie.
        Hit& best = decisive[placeInList[hit.victim]];
        if (draw(hit.shot.shooter) >= draw(best.shot.shooter)) best = hit;
    };
    for (const auto list : {&Workspace::oldHits, &Workspace::newHits})
        for (std::size_t slice = 0; slice < state.slices; ++slice)
            for (const Hit& hit : state.scratch.workspaces[slice].*list) consider(hit);
}

void capture(State& state, const Hit& hit) {
    state.robugs.type[hit.victim] = hit.shot.type;
    state.restamp(hit.victim);
}

void convert(State& state, const Hit& hit) {
    Population& robugs = state.robugs;
    const std::uint32_t i = hit.victim;
    if (robugs.type[i] == hit.shot.type &&
        state.roster.species(robugs.design[i]) == state.roster.species(hit.shot.design))
        return;
    robugs.type[i] = hit.shot.type;
    robugs.isProtected[i] = hit.shot.isProtected;
    robugs.motion[i] = 0;
    state.setDesign(i, hit.shot.design, {});
}

}  // namespace

void applyHits(State& state) {
    bool anyHit = false;
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        const Workspace& work = state.scratch.workspaces[slice];
        anyHit = anyHit || !work.oldHits.empty() || !work.newHits.empty();
    }
    if (!anyHit) return;
    chooseDecisiveHits(state);

    const Death death = state.rules.death;
    const bool kills = death == Death::Dies || death == Death::Food;
    std::vector<Place>& dying = state.scratch.dying;
    dying.clear();
    for (const Hit& hit : state.scratch.decisiveHits) {
        if (state.robugs.isProtected[hit.victim] != 0) {
            state.record(EventKind::Shielded, hit.victim, hit.shot.shooter);
            continue;
        }
        state.record(kills ? EventKind::Killed : EventKind::Hit, hit.victim, hit.shot.shooter);
        if (kills) dying.push_back(state.robugs.place[hit.victim]);
        if (death == Death::Captured) capture(state, hit);
        if (death == Death::Converted) convert(state, hit);
    }
    for (const Place place : dying) state.remove(place, death == Death::Food ? occupant::kFood : occupant::kEmpty);
    state.totals.deaths += dying.size();
}

}  // namespace robugs::engine
