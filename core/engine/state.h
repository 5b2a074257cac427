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
#include "core/engine/grid.h"
#include "core/engine/population.h"
#include "core/engine/roster.h"
#include "core/engine/shots.h"
#include "core/rules/events.h"
#include "core/rules/rules.h"

namespace robugs {
class World;
}

namespace robugs::engine {

struct Hit {
    Cargo cargo;
    std::uint32_t victim;
    std::uint32_t cell;  ///< as GridView::cellAt
};

/// A missile that has reached a robug in an arena, and what its shots did.
struct Blow {
    Hit hit;
    int damage;
};

/// A child that is due.
struct Birth {
    RobugId key;  ///< decides who gets the room, and the order of the ids
    std::uint32_t parent;
    Place place;  ///< holds no wall or robug
};

/// A robug that a hit has just removed.
struct Kill {
    RobugId shooter;
    RobugId victim;
    Place place;
};

/// A range of a list, for one thread.
struct Range {
    std::size_t begin;
    std::size_t end;

    bool contains(std::size_t i) const { return i - begin < end - begin; }
};

/// One thread's lists, which mean nothing between ticks. Copying a world does not copy them.
struct alignas(64) Workspace {
    std::vector<std::uint64_t> registers;
    Shots fired;
    std::size_t stillFlying = 0;
    LargeVector<Hit> oldHits;
    LargeVector<Hit> newHits;
    std::vector<Place> foodEntered;
    std::vector<std::uint32_t> deferred;  ///< robugs whose moves were put off
};

/// Storage that a tick reuses. A copy starts empty.
struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    Scratch& operator=(const Scratch& /*other*/) { return *this; }  // NOLINT(cert-oop54-cpp): nothing is copied
    ~Scratch() = default;

    std::vector<Workspace> workspaces;
    std::vector<std::uint64_t> moved;  ///< a bit for each robug, in one step
    std::vector<Birth> births;
    std::vector<Place> dying;
    std::vector<Kill> kills;
    std::vector<const Chassis*> chassis;  ///< by design
    std::vector<Blow> blows;
    std::vector<std::uint8_t> threats;  ///< by robug: a bit for each heading from which a missile is coming
    std::vector<Place> placesBefore;
    std::vector<const Hit*> hits;
    LargeVector<std::uint32_t> byRobug;
    LargeVector<std::uint64_t> sorted;
};

/// All of a running world. The phases of the tick, in phases.h, work on it.
struct State {
    /// For the benchmark, which times the phases of a tick one by one.
    static State& of(World& world);

    explicit State(const Map& map) : grid(map) {}

    std::string name;
    std::string about;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    RobugId nextId = 1;
    Rules rules;
    Arena arena;
    /// Whether the options or the arena have ever called for the arena's phases.
    bool hasArenaRules = false;
    Grid grid;
    Roster roster;
    Population robugs;
    Shots shots;  ///< one shooter's oldest first

    /// Cells that were walled since the last tick. A fill may wall millions, so their missiles go in one sweep.
    std::vector<bool> newlyWalled;

    Chronicle chronicle;
    Totals totals;
    bool recordsEvents = false;
    std::vector<Event> events;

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
    bool isArena() const { return hasArenaRules || roster.hasArenaParts() || !robugs.condition.empty(); }
    /// After the options or the arena have changed.
    void noticeArena();
    /// Null if it has none. Only within the arena's phases.
    const Chassis* chassisOf(DesignIndex design) const {
        return design < scratch.chassis.size() ? scratch.chassis[design]
                                               : arena.findChassis(roster.designs()[design].chassis);
    }
    Plot plotOf(std::size_t robug) const { return arena.ground.at(robugs.place[robug].point()); }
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

    // These keep the grid, the population and the roster in step.

    /// Its cell must be free. It does nothing in this tick.
    std::uint32_t add(const Robug& robug);
    Robug robug(std::uint32_t index) const;
    /// The last robug takes its index.
    void remove(Place place, Occupant remains);
    void setDesign(std::uint32_t index, DesignIndex design, const Memory& memory);
    /// Writes a robug's cell again after its index, type or design changed.
    void restamp(std::uint32_t index) { grid.view()[robugs.place[index]] = occupantOf(index); }
    Occupant occupantOf(std::uint32_t index) const {
        return occupant::ofRobug(index, robugs.type[index], mindOf(index).speciesTag);
    }
    void swallowShotsAt(Place place);
    bool isSwallowed(Place shot) const {
        return !newlyWalled.empty() && newlyWalled[std::size_t{shot.y} * grid.width() + shot.x];
    }
    void sweepShots();
    /// For each design, whether a robug or a missile has it.
    std::vector<bool> designsInUse() const;
    /// Roster::keepOnly, with every robug and missile following its design.
    void keepOnlyDesigns(std::vector<Roster::Kept> kept);
};

}  // namespace robugs::engine
