#include "core/engine/state.h"

namespace robugs::engine {

namespace {

// A directory by cell can follow edits; a ranked one cannot.
void enterInDirectory(State& state, std::size_t robug) {
    Directory& directory = state.scratch.directory;
    directory.isCurrent = directory.isCurrent && !directory.isRanked;
    if (directory.isCurrent)
        directory.slots[state.grid.view().bitInRow(state.robugs.place[robug])] = static_cast<std::uint32_t>(robug);
}

}  // namespace

std::uint32_t State::add(const Robug& robug) {
    robugs.reserve(robugs.count + 1);
    const auto i = static_cast<std::uint32_t>(robugs.count++);
    const Traits& traits = roster.traits(robug.design);
    require(traits.needs);
    robugs.id[i] = robug.id;
    robugs.place[i] = Place::of(robug.at);
    robugs.design[i] = robug.design;
    robugs.badge[i] = {robug.type, robug.isProtected, traits.speciesNumber};
    robugs.memory[i] = roster.store(robug.design, robug.memory);
    robugs.heading[i] = static_cast<std::uint8_t>(robug.heading);
    robugs.forEachCounter([&]<class Column>(Column& column, const CounterInfo& counter) {
        if (counter.get(robug) != 0) require(counter.needs);
        if (!column.empty()) column[i] = static_cast<typename Column::value_type>(counter.get(robug));
    });
    robugs.setLife(i, robug.life);
    robugs.motion[i] = 0;
    robugs.guns[i] = 0;
    grid.view().set(robugs.place[i], Content::Robug);
    enterInDirectory(*this, i);
    return i;
}

Robug State::robug(std::uint32_t index) {
    Robug robug{.id = robugs.id[index],
                .at = robugs.place[index].point(),
                .heading = static_cast<Heading>(robugs.heading[index]),
                .type = robugs.badge[index].type(),
                .isProtected = robugs.badge[index].isProtected(),
                .design = robugs.design[index],
                .memory = roster.recall(robugs.design[index], robugs.memory[index]),
                .life = robugs.lifeOf(index)};
    robugs.forEachCounter([&](const auto& column, const CounterInfo& counter) {
        if (!column.empty()) counter.set(robug, column[index]);
    });
    return robug;
}

void State::remove(std::uint32_t index, Content remains) {
    roster.release(robugs.design[index], robugs.memory[index]);
    grid.view().set(robugs.place[index], remains);
    const std::size_t last = --robugs.count;
    robugs.forEachColumn([&](auto& column) { column[index] = column[last]; });
    enterInDirectory(*this, index);
}

// From the end, so that no chosen robug is given another index.
[[gnu::flatten]] void State::removeChosen(Content remains, DeathCause cause) {
    const std::optional<LifeWatch>& watch = chronicle.watch();
    for (std::size_t word = scratch.chosen.size(); word-- > 0;) {
        for (std::uint64_t left = scratch.chosen[word]; left != 0; left ^= std::bit_floor(left)) {
            const auto robug = static_cast<std::uint32_t>(word * kBlock + std::bit_width(left) - 1);
            if (watch && robugs.id[robug] >= watch->firstId) vitalsOfTick.addLife(robugs.lifeOf(robug), tick + 1);
            remove(robug, remains);
            ++totals.deaths;
            ++(vitalsOfTick.*cause);
        }
    }
}

void State::setDesign(std::uint32_t index, DesignIndex design, const Memory& memory) {
    roster.release(robugs.design[index], robugs.memory[index]);
    robugs.design[index] = design;
    robugs.memory[index] = roster.store(design, memory);
    robugs.badge[index].setSpecies(roster.traits(design).speciesNumber);
    require(roster.traits(design).needs);
}

void State::swallowShotsAt(Place place) {
    if (shots.count == 0) return;
    newlyWalled.resize(grid.area());
    newlyWalled[std::size_t{place.y} * grid.width() + place.x] = true;
}

void State::sweepShots() {
    if (newlyWalled.empty()) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < shots.count; ++i)
        if (!isSwallowed(shots.place[i])) shots.copy(kept++, shots, i, 1);
    shots.count = kept;
    newlyWalled.clear();
}

std::vector<bool> State::designsInUse() const {
    std::vector<bool> used(roster.designs().size());
    for (std::size_t i = 0; i < robugs.count; ++i) used[robugs.design[i]] = true;
    for (std::size_t i = 0; i < shots.count; ++i) used[shots.cargo[i].design] = true;
    return used;
}

void State::keepOnlyDesigns(std::span<const DesignIndex> kept) {
    std::vector<DesignIndex> renumbered(roster.designs().size());
    for (DesignIndex i = 0; i < kept.size(); ++i) renumbered[kept[i]] = i;
    roster.keepOnly(kept);
    for (std::size_t i = 0; i < shots.count; ++i) shots.cargo[i].design = renumbered[shots.cargo[i].design];
    for (std::uint32_t i = 0; i < robugs.count; ++i) {
        robugs.design[i] = renumbered[robugs.design[i]];
        robugs.badge[i].setSpecies(traitsOf(i).speciesNumber);
    }
}

}  // namespace robugs::engine
