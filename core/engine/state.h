#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "core/arena/arena.h"
#include "core/base/chance.h"
#include "core/chronicle/chronicle.h"
#include "core/engine/flat_ground.h"
#include "core/engine/roster.h"
#include "core/engine/scratch.h"
#include "core/rules/events.h"
#include "core/rules/marks.h"
#include "core/rules/rules.h"

namespace robugs {
class World;
struct Challenge;
}  // namespace robugs

namespace robugs::engine {

class Tap;

/// All of a running world. The phases of the tick, in phases.h, work on it.
struct State {
    /// For a Tap, and for the benchmark, which times the phases of a tick one by one.
    static State& of(World& world);

    explicit State(const Map& map) : grid(map) {}

    std::string name;
    std::string about;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    RobugId nextId = 1;
    Rules rules;
    Arena arena;
    Marks marks;
    std::shared_ptr<const Challenge> challenge;

    /// What this tick must do. A need may linger for a while after its cause is gone, which changes no result.
    Needs needs = need::kNothing;
    /// Since `needs` and all else that derives from the options, the arena and the designs was worked out.
    bool wasEdited = true;
    FlatGround ground;

    Grid grid;
    Roster roster;
    Population robugs;
    Shots shots;  ///< one shooter's oldest first

    /// Cells that were walled since the last tick. A fill may wall millions, so their missiles go in one sweep.
    std::vector<bool> newlyWalled;

    Chronicle chronicle;
    Totals totals;
    Totals totalsBeforeTick;
    VitalTotals vitalsOfTick;  ///< only while there is a chronicle
    bool recordsEvents = false;
    std::vector<Event> events;
    Tap* tap = nullptr;

    int threads = 1;
    /// Runs jobs at once. World::setThreads installs it, so the engine links without any threads.
    void (*inParallel)(std::size_t count, int threads, const std::function<void(std::size_t)>& job) = nullptr;
    /// The number of parts into which this tick's work is cut.
    std::size_t slices = 1;
    /// With several slices, the rows in which each one's robugs stood when they were sorted.
    std::vector<Range> bands;
    int ticksUntilSort = 0;
    Scratch scratch;

    Draw draw(Purpose purpose) const { return {seed, tick, purpose}; }
    const Mind& mindOf(std::size_t robug) const { return roster.minds()[robugs.design[robug]]; }
    const Traits& traitsOf(std::size_t robug) const { return roster.traits(robugs.design[robug]); }
    bool has(Needs any) const { return (needs & any) != 0; }
    /// Null if it has none.
    const Chassis* chassisOf(DesignIndex design) const {
        const std::int32_t chassis = roster.traits(design).chassis;
        return chassis == Traits::kNone ? nullptr : &arena.chassis[chassis];
    }
    FlatGround::Footing plotOf(std::size_t robug) const { return ground.view()[robugs.place[robug]]; }
    bool wraps() const { return rules.edges == Edges::Wrap; }

    void record(EventKind kind, std::uint32_t robug, RobugId other = 0) {
        if (recordsEvents) events.push_back({kind, robugs.place[robug].point(), robugs.id[robug], other});
    }

    /// One slice's share of `count` things, in whole blocks.
    Range share(std::size_t slice, std::size_t count) const {
        if (slices == 1) return {0, count};
        const std::size_t blocks = (count + kBlock - 1) / kBlock;
        return {std::min(count, blocks * slice / slices * kBlock),
                std::min(count, blocks * (slice + 1) / slices * kBlock)};
    }

    /// Calls `job(slice, path)` for every slice at once, compiled for the best path of the processor.
    template <class Job>
    void forEachSlice(const Job& job) {
        const auto run = [&](std::size_t slice) { processor::onBestPath([&](auto path) { job(slice, path); }); };
        if (slices == 1) {
            run(0);
        } else {
            inParallel(slices, threads, run);
        }
    }

    /// A robug must stand there. The first call after a tick takes time for each robug.
    std::uint32_t robugAt(Place place);

    // These keep the grid, the population, the roster and the needs in step.

    void require(Needs more) {
        if ((more & ~needs) != 0) robugs.keepCounters(needs |= more);
    }
    /// Its cell must be free. It does nothing in this tick.
    std::uint32_t add(const Robug& robug);
    Robug robug(std::uint32_t index);
    /// The last robug takes its index.
    void remove(std::uint32_t index, Content remains);
    /// Empties Scratch::chosen, and gives it room for every robug.
    void chooseNobody() { scratch.chosen.assign(wholeBlocks(robugs.count) / kBlock, 0); }
    /// The robugs in Scratch::chosen die.
    void removeChosen(Content remains, DeathCause cause);
    void setDesign(std::uint32_t index, DesignIndex design, const Memory& memory);

    void swallowShotsAt(Place place);
    bool isSwallowed(Place shot) const {
        return !newlyWalled.empty() && newlyWalled[std::size_t{shot.y} * grid.width() + shot.x];
    }
    void sweepShots();
    /// For each design, whether a robug or a missile has it.
    std::vector<bool> designsInUse() const;
    /// Roster::keepOnly, with every robug and missile following its design.
    void keepOnlyDesigns(std::span<const DesignIndex> kept);
};

}  // namespace robugs::engine
