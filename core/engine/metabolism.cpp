#include <algorithm>

#include "core/engine/phases.h"
#include "core/rules/energy.h"

// What robugs pay, and how they split. What they gain is in births.cpp and predators.cpp.

namespace robugs::engine {
namespace {

// Nobody has joined or left the list since notePlaces.
template <class Path>
std::uint64_t chargeBlock(State& state, std::size_t first, std::size_t count) {
    Population& robugs = state.robugs;
    const std::int32_t* resting = state.scratch.restingCosts.data();
    const DesignIndex* design = &robugs.design[first];
    const Place* before = &state.scratch.placesBefore[first];
    const Place* now = &robugs.place[first];
    const std::uint8_t* guns = &robugs.guns[first];
    const int moveCost = state.rules.moveCost;
    const int shotCost = state.rules.shotCost;
    std::array<std::int32_t, kBlock> cost;
    for (std::size_t i = 0; i < count; ++i) cost[i] = resting[design[i]];
    // The two steps of a tick cross each other, so each changes one coordinate.
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t moved = std::bit_cast<std::uint32_t>(now[i]) ^ std::bit_cast<std::uint32_t>(before[i]);
        cost[i] += ((moved & 0xFFFF) != 0 ? moveCost : 0) + ((moved >> 16) != 0 ? moveCost : 0);
    }
    if (shotCost != 0 && state.has(need::kGuns))
        for (std::size_t i = 0; i < count; ++i)
            cost[i] += shotCost * ((guns[i] & 1) + (guns[i] >> 1 & 1) + (guns[i] >> 2 & 1) + (guns[i] >> 3));
    std::int32_t* energy = &robugs.counter<Counter::Energy>()[first];
    for (std::size_t i = 0; i < count; ++i) energy[i] -= cost[i];
    std::array<std::uint8_t, kBlock> isSpent{};
    for (std::size_t i = 0; i < count; ++i) isSpent[i] = energy[i] <= 0 ? 1 : 0;
    return Path::gatherFlags(isSpent.data(), count, 0);
}

void charge(State& state) {
    std::vector<std::int32_t>& resting = state.scratch.restingCosts;
    resting.resize(state.roster.designs().size());
    for (DesignIndex design = 0; design < resting.size(); ++design)
        resting[design] = restingCost(state.rules, state.roster.traits(design).parts, state.tick);
    state.chooseNobody();
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        state.share(slice, state.robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            state.scratch.chosen[first / kBlock] = chargeBlock<Path>(state, first, count);
        });
    });
    starveChosen(state, &VitalTotals::outOfEnergy);
}

// Behind, to the left, to the right or ahead.
void seekCradle(State& state, std::uint32_t parent) {
    const GridView grid = state.grid.view();
    for (const unsigned facing : {2U, 3U, 1U, 0U}) {
        Place cell = state.robugs.place[parent];
        const bool crossesEdge = grid.advance(cell, (state.robugs.heading[parent] + facing) & 3);
        if ((crossesEdge && !state.wraps()) || grid[cell] != Content::Empty) continue;
        state.scratch.births.push_back({state.robugs.id[parent], parent, cell});
        return;
    }
}

void split(State& state) {
    if (roomForChildren(state) == 0) return;
    std::vector<Birth>& births = state.scratch.births;
    births.clear();
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        const int enough = state.rules.childEnergy;
        state.robugs.all().forEachBlock([&](std::size_t first, std::size_t count) {
            const std::int32_t* energy = &state.robugs.counter<Counter::Energy>()[first];
            std::array<std::uint8_t, kBlock> isFull;
            for (std::size_t i = 0; i < kBlock; ++i) isFull[i] = energy[i] >= enough ? 1 : 0;
            processor::forEachBit(Path::gatherFlags(isFull.data(), count, 0),
                                  [&](std::size_t i) { seekCradle(state, static_cast<std::uint32_t>(first + i)); });
        });
    });
    std::ranges::sort(births, std::greater(), [draw = state.draw(Purpose::Cradle)](const Birth& birth) {
        return std::pair(std::bit_cast<std::uint32_t>(birth.place), draw(birth.key));
    });
    births.erase(std::ranges::unique(births, {}, &Birth::place).begin(), births.end());
    giveBirth(state, Purpose::Room);
}

}  // namespace

void endow(State& state) {
    if (!hasEnergy(state.rules)) return;
    processor::onBestPath([&](auto /*path*/) {
        const int start = startingEnergy(state.rules);
        for (std::int32_t& energy : std::span(state.robugs.counter<Counter::Energy>()).first(state.robugs.count))
            energy = energy != 0 ? energy : start;
    });
}

void spendEnergy(State& state) {
    if (!hasEnergy(state.rules)) return;
    charge(state);
    split(state);
}

}  // namespace robugs::engine
