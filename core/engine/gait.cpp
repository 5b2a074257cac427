#include <algorithm>

#include "core/engine/phases.h"

// What turns robugs, holds them back and tires them. The steps themselves are in thrust.cpp.

namespace robugs::engine {

void rotate(State& state) {
    // Eight robugs to a word; no sum can carry into its neighbour.
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    static_assert(logic::kTurnBits == 0);
    std::uint8_t* headings = state.robugs.heading.data();
    std::uint8_t* motions = state.robugs.motion.data();
    const bool slowTurns = state.rules.slowTurns;
    for (std::size_t i = 0, count = state.robugs.count; i < count; i += 8) {
        const std::uint64_t motion = processor::loadWord(motions + i);
        const std::uint64_t turn = motion & 3 * kEachByte;
        processor::storeWord(headings + i, (processor::loadWord(headings + i) + turn) & 3 * kEachByte);
        if (slowTurns) processor::storeWord(motions + i, motion & ~(((turn | turn >> 1) & kEachByte) * 0xFF));
    }
}

void holdBack(State& state) {
    constexpr std::uint8_t kAhead = 1U << logic::takesStepBit(0);
    constexpr std::uint8_t kAside = 1U << logic::takesStepBit(1);
    Population& robugs = state.robugs;
    const std::span motions = std::span(robugs.motion).first(robugs.count);
    if (state.has(need::kOneStep))
        for (std::uint8_t& motion : motions)
            motion = static_cast<std::uint8_t>((motion & kAside) != 0 ? motion & ~kAhead : motion);
    if (!state.has(need::kStrain)) return;

    const std::uint8_t* strain = robugs.counter<Counter::Strain>().data();
    for (std::size_t i = 0; i < motions.size(); ++i) motions[i] = strain[i] >= kFullPace ? 0 : motions[i];
    if (std::ranges::count(state.arena.chassis, 0, &Chassis::pace) == 0) return;
    for (std::size_t i = 0; i < motions.size(); ++i) motions[i] = state.mindOf(i).pace == 0 ? 0 : motions[i];
}

void notePlaces(State& state) {
    state.scratch.placesBefore.assign(state.robugs.place.data(), state.robugs.place.data() + state.robugs.count);
}

// Children have joined the end of the list since notePlaces, and nobody has left it.
void tire(State& state) {
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        state.share(slice, state.scratch.placesBefore.size()).forEachBlock([&](std::size_t first, std::size_t count) {
            const FlatGround::View ground = state.ground.view();
            const Mind* minds = state.roster.minds();
            const DesignIndex* design = &state.robugs.design[first];
            const Place* before = &state.scratch.placesBefore[first];
            const Place* now = &state.robugs.place[first];
            std::array<int, kBlock> effort;
            for (std::size_t i = 0; i < count; ++i)
                effort[i] = kFullPace * info(ground[now[i]].terrain).moveCost * int{now[i] != before[i]} -
                            minds[design[i]].pace;
            std::uint8_t* strain = &state.robugs.counter<Counter::Strain>()[first];
            for (std::size_t i = 0; i < count; ++i)
                strain[i] = static_cast<std::uint8_t>(std::max(strain[i] + effort[i], 0));
        });
    });
}

}  // namespace robugs::engine
