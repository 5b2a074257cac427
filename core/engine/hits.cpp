#include "core/engine/hits.h"

#include <span>

#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

// Robugs are done with their guns by now, so spare bits of that byte can count hits.
constexpr std::uint8_t kHitOnce = 0x20;
constexpr std::uint8_t kHitAgain = 0x40;
constexpr std::uint8_t kHasBestHit = 0x80;

// In the order in which one shooter's missiles were fired.
template <class Use>
void forEachHitList(State& state, const Use& use) {
    for (const auto list : {&Workspace::oldHits, &Workspace::newHits})
        for (std::size_t slice = 0; slice < state.slices; ++slice) use(state.scratch.workspaces[slice].*list);
}

// Leaves in Scratch::hits one hit for each robug that was hit.
void chooseDecisiveHits(State& state, std::size_t total) {
    std::uint8_t* marks = state.robugs.guns.data();
    forEachHitList(state, [&](const LargeVector<Hit>& hits) {
        for (const Hit& hit : hits)
            marks[hit.victim] |= static_cast<std::uint8_t>((marks[hit.victim] & kHitOnce) << 1 | kHitOnce);
    });

    // Those that have no rival go to the front, the others to the back, without a branch.
    std::vector<const Hit*>& decisive = state.scratch.hits;
    decisive.resize(total + 1);
    const Hit** front = decisive.data();
    const Hit** back = front + total;
    forEachHitList(state, [&](const LargeVector<Hit>& hits) {
        for (const Hit& hit : hits) {
            const std::size_t hasRival = (marks[hit.victim] & kHitAgain) / kHitAgain;
            *front = *back = &hit;
            front += 1 - hasRival;
            back -= hasRival;
        }
    });

    auto& bestHit = state.scratch.byRobug;
    if (bestHit.size() < state.robugs.count) bestHit.resize(state.robugs.count);
    const Draw draw = state.draw(Purpose::Hit);
    // Last fired first, so that it wins a tie.
    for (const Hit** rival = back + 1; rival <= decisive.data() + total; ++rival) {
        constexpr std::ptrdiff_t kAhead = 16;
        if (decisive.data() + total - rival >= 2 * kAhead) {
            processor::fetchSoon(rival[2 * kAhead]);
            processor::fetchSoon(&bestHit[rival[kAhead]->victim]);
        }
        const Hit* hit = *rival;
        if ((marks[hit->victim] & kHasBestHit) == 0) {
            marks[hit->victim] |= kHasBestHit;
            bestHit[hit->victim] = static_cast<std::uint32_t>(front - decisive.data());
            *front++ = hit;
        } else {
            const Hit*& best = decisive[bestHit[hit->victim]];
            best = draw(hit->cargo.shooter) > draw(best->cargo.shooter) ? hit : best;
        }
    }
    decisive.resize(front - decisive.data());
}

// Calls `use` for each decisive hit on a robug that is not protected.
template <class Use>
void forEachHarm(State& state, const Use& use) {
    constexpr std::size_t kAhead = 16;
    const std::span<const Hit* const> hits = state.scratch.hits;
    const std::uint8_t* isProtected = state.robugs.isProtected.data();
    const Occupant* occupants = state.grid.view().occupants;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        if (i + kAhead < hits.size()) processor::fetchSoon(occupants + hits[i + kAhead]->cell);
        if (isProtected[hits[i]->victim] == 0) use(*hits[i]);
    }
}

void kill(State& state, Occupant remains) {
    std::vector<Kill>& kills = state.scratch.kills;
    kills.clear();
    forEachHarm(state, [&](const Hit& hit) {
        kills.push_back({hit.cargo.shooter, state.robugs.id[hit.victim], state.robugs.place[hit.victim]});
    });
    for (const Kill& kill : kills) state.remove(kill.place, remains);
    state.totals.deaths += kills.size();
    if (!kills.empty() && (state.rules.killsFeed || state.rules.killsPerChild != 0)) feedKillers(state);
}

void capture(State& state) {
    RobugType* type = state.robugs.type.data();
    Occupant* occupants = state.grid.view().occupants;
    forEachHarm(state, [=](const Hit& hit) {
        occupants[hit.cell] = (occupants[hit.cell] & ~occupant::kTypeBits) | occupant::ofRobug(0, hit.cargo.type, 0);
        type[hit.victim] = hit.cargo.type;
    });
}

void convert(State& state) {
    Population& robugs = state.robugs;
    forEachHarm(state, [&](const Hit& hit) {
        const std::uint32_t i = hit.victim;
        const Cargo& cargo = hit.cargo;
        if (robugs.type[i] == cargo.type &&
            state.roster.species(robugs.design[i]) == state.roster.species(cargo.design))
            return;
        robugs.type[i] = cargo.type;
        robugs.isProtected[i] = cargo.isProtected;
        robugs.motion[i] = 0;
        state.setDesign(i, cargo.design, {});
    });
}

void recordHits(State& state) {
    const bool kills = state.rules.death == Death::Dies || state.rules.death == Death::Food;
    const EventKind harm = kills ? EventKind::Killed : EventKind::Hit;
    for (const Hit* hit : state.scratch.hits)
        state.record(state.robugs.isProtected[hit->victim] != 0 ? EventKind::Shielded : harm, hit->victim,
                     hit->cargo.shooter);
}

}  // namespace

void applyHits(State& state) {
    std::size_t total = 0;
    forEachHitList(state, [&](const LargeVector<Hit>& hits) { total += hits.size(); });
    if (total == 0) return;
    chooseDecisiveHits(state, total);
    if (state.recordsEvents) recordHits(state);
    switch (state.rules.death) {
    case Death::None: break;
    case Death::Dies: kill(state, occupant::kEmpty); break;
    case Death::Food: kill(state, occupant::kFood); break;
    case Death::Captured: capture(state); break;
    case Death::Converted: convert(state); break;
    }
}

}  // namespace robugs::engine
