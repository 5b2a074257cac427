#pragma once

#include <cstdint>
#include <vector>

#include "core/engine/directory.h"
#include "core/engine/shots.h"
#include "core/logic/wiring.h"

// What the phases of a tick hand to one another. None of it means anything between ticks, but for the directory.

namespace robugs::engine {

/// A missile that has reached a robug, with the cells that it had left there.
struct Hit {
    Cargo cargo;
    std::uint64_t shot;  ///< its place among the missiles, which is greater for one that was fired later
    std::uint32_t victim;
    Course course;

    /// The bit of the heading from which it came.
    std::uint8_t side() const { return static_cast<std::uint8_t>(1U << (course.heading ^ 2)); }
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
    int energy;
};

/// A robug that has just stepped onto food, or into a cell that it must contest.
struct Arrival {
    RobugId id;
    std::uint32_t robug;
    Place place;
    Place origin;
    bool hasLost = false;
};

/// One thread's lists.
struct alignas(64) Workspace {
    std::vector<std::uint64_t> registers;
    std::vector<logic::Deeds> deeds;  ///< from thinking until robugs are removed
    std::size_t firstShot = 0;
    LargeVector<Hit> hits;
    std::vector<Arrival> arrivals;
};

/// Storage that a tick reuses. A copy starts empty.
struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    Scratch& operator=(const Scratch& /*other*/) {  // NOLINT(cert-oop54-cpp): nothing is copied
        directory.isCurrent = false;
        return *this;
    }
    ~Scratch() = default;

    std::vector<Workspace> workspaces;
    Directory directory;
    std::vector<std::uint64_t> chosen;  ///< a bit for each robug: the movers of a step, or the dying
    std::vector<std::uint64_t> flying;  ///< a bit for each missile
    std::vector<std::pair<std::uint32_t, std::size_t>> flightOrder;
    std::vector<Birth> births;
    std::vector<Kill> kills;
    std::vector<std::uint8_t> threats;  ///< by robug: a bit for each heading from which a missile is coming
    std::vector<std::uint8_t> hitCounts;
    std::vector<Place> placesBefore;
    std::vector<std::int32_t> restingCosts;  ///< by design
    std::vector<const Hit*> hits;
    std::vector<std::uint32_t> claims;
    LargeVector<std::uint32_t> byRobug;
    LargeVector<std::uint64_t> sorted;
};

}  // namespace robugs::engine
