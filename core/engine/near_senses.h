#pragma once

#include "core/engine/state.h"
#include "core/rules/energy.h"

// Reads the detectors whose port is Near for a block of robugs, as readings.h does for one.

namespace robugs::engine {

inline void feelHunger(State& state, std::size_t first, std::size_t count, BlockOfWords& near) {
    constexpr int kBit = logic::nearBit(PartKind::Hungry, Facing::Front);
    const Rules& rules = state.rules;
    if (hasEnergy(rules)) {
        const std::int32_t* energy = &state.robugs.counter<Counter::Energy>()[first];
        const int enough = startingEnergy(rules);
        for (std::size_t i = 0; i < count; ++i) near[i] |= unsigned{energy[i] < enough} << kBit;
    }
    if (rules.starveAfter != 0) {
        const std::int32_t* hunger = &state.robugs.counter<Counter::Hunger>()[first];
        for (std::size_t i = 0; i < count; ++i)
            near[i] |= unsigned{isHalfStarved(rules, hunger[i], state.traitsOf(first + i).parts)} << kBit;
    }
}

inline void sniffMarks(State& state, std::size_t first, std::size_t count, BlockOfWords& near) {
    constexpr int kFront = logic::nearBit(PartKind::MarkSensorA, Facing::Front);
    static_assert(logic::nearBit(PartKind::OnMarkA, Facing::Front) == 0 &&
                      logic::nearBit(PartKind::OnMarkB, Facing::Front) == 1 &&
                      logic::nearBit(PartKind::MarkSensorB, Facing::Front) == kFront + 1,
                  "a Mark is two near bits");
    const Population& robugs = state.robugs;
    const Marks& marks = state.marks;
    const Mind* minds = state.roster.minds();
    const GridView grid = state.grid.view();
    const bool wraps = state.wraps();
    for (std::size_t i = 0; i < count; ++i) {
        const Place place = robugs.place[first + i];
        const std::uint64_t asked = minds[robugs.design[first + i]].inputMask >> (logic::Brain::kNearShift + kFront);
        auto found = static_cast<unsigned>(marks.within(place.x, place.y));
        processor::forEachBit((asked | asked >> 1) & 0b01010101, [&](std::size_t bit) {
            Place next = place;
            if (!grid.advance(next, (robugs.heading[first + i] + bit / 2) & 3) || wraps)
                found |= static_cast<unsigned>(marks.within(next.x, next.y)) << (kFront + bit);
        });
        near[i] |= found;
    }
}

}  // namespace robugs::engine
