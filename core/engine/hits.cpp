#include <span>

#include "core/engine/phases.h"

namespace robugs::engine {
namespace {

// In Scratch::hitCounts.
constexpr std::uint8_t kHitOnce = 1;
constexpr std::uint8_t kHitAgain = 2;
constexpr std::uint8_t kHasBestHit = 4;

template <class Use>
void forEachHitList(State& state, const Use& use) {
    for (std::size_t slice = 0; slice < state.slices; ++slice) use(state.scratch.workspaces[slice].hits);
}

// Leaves in Scratch::hits one hit for each robug that was hit.
void chooseDecisiveHits(State& state, std::size_t total) {
    state.scratch.hitCounts.assign(state.robugs.count, 0);
    std::uint8_t* marks = state.scratch.hitCounts.data();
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
    const auto rank = [&](const Hit* hit) { return std::pair(draw(hit->cargo.shooter), hit->shot); };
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
            best = rank(hit) > rank(best) ? hit : best;
        }
    }
    decisive.resize(front - decisive.data());
}

// Calls `use` for each decisive hit on a robug that is not protected.
template <class Use>
void forEachHarm(State& state, const Use& use) {
    const Badge* badges = state.robugs.badge.data();
    const std::span<const Hit* const> hits = state.scratch.hits;
    constexpr std::size_t kAhead = 16;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        if (i + 2 * kAhead < hits.size()) {
            processor::fetchSoon(hits[i + 2 * kAhead]);
            processor::fetchSoon(badges + hits[i + kAhead]->victim);
        }
        if (!badges[hits[i]->victim].isProtected()) use(*hits[i]);
    }
}

void kill(State& state, Content remains) {
    std::vector<Kill>& kills = state.scratch.kills;
    kills.clear();
    state.chooseNobody();
    forEachHarm(state, [&](const Hit& hit) {
        state.scratch.chosen[hit.victim / kBlock] |= std::uint64_t{1} << hit.victim % kBlock;
        if (state.has(need::kPredators))
            kills.push_back({hit.cargo.shooter, state.robugs.id[hit.victim], state.robugs.place[hit.victim],
                             state.robugs.countOf<Counter::Energy>(hit.victim)});
    });
    state.removeChosen(remains, &VitalTotals::killed);
    if (!kills.empty()) feedKillers(state);
}

void capture(State& state) {
    Badge* badges = state.robugs.badge.data();
    forEachHarm(state, [=](const Hit& hit) { badges[hit.victim].setType(hit.cargo.badge.type()); });
}

void convert(State& state) {
    Population& robugs = state.robugs;
    forEachHarm(state, [&](const Hit& hit) {
        const std::uint32_t i = hit.victim;
        const Cargo& cargo = hit.cargo;
        if (robugs.badge[i].type() == cargo.badge.type() &&
            state.traitsOf(i).speciesNumber == state.roster.traits(cargo.design).speciesNumber)
            return;
        robugs.badge[i] = {cargo.badge.type(), cargo.badge.isProtected(), 0};
        robugs.motion[i] = 0;
        state.setDesign(i, cargo.design, {});
    });
}

void recordHits(State& state) {
    const bool kills = state.rules.death == Death::Dies || state.rules.death == Death::Food;
    const EventKind harm = kills ? EventKind::Killed : EventKind::Hit;
    for (const Hit* hit : state.scratch.hits)
        state.record(state.robugs.badge[hit->victim].isProtected() ? EventKind::Shielded : harm, hit->victim,
                     hit->cargo.shooter);
}

}  // namespace

void applyHits(State& state) {
    std::size_t total = 0;
    forEachHitList(state, [&](LargeVector<Hit>& hits) {
        if (state.has(need::kCombat)) rollHits(state, hits);
        total += hits.size();
    });
    if (total == 0) return;
    chooseDecisiveHits(state, total);
    if (state.has(need::kCombat)) spareTheWounded(state);
    if (state.recordsEvents) recordHits(state);
    switch (state.rules.death) {
    case Death::None: break;
    case Death::Dies: kill(state, Content::Empty); break;
    case Death::Food: kill(state, Content::Food); break;
    case Death::Captured: capture(state); break;
    case Death::Converted: convert(state); break;
    }
}

}  // namespace robugs::engine
