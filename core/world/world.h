#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/events.h"
#include "core/world/playfield.h"

namespace robugs {

namespace engine {
struct State;
}

/// A playfield laid out for running. Copies are independent. One thread at a time may use it; others look at
/// snapshots. Whatever refuses its arguments throws Error and changes nothing.
class World {
public:
    /// Refuses what a file would be refused for, such as two robugs in one cell.
    explicit World(const Playfield& playfield);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// One tick: think, marks, guns, rotators, thrusters, energy, hunger, growth; and in an arena, recovery and
    /// objectives.
    void step();
    /// The most threads that a tick may use; 0 is one for each core. It is 1 at first. Results never depend on it.
    void setThreads(int threads);

    Playfield snapshot() const;
    /// The same, reusing the storage of an old snapshot.
    void snapshotInto(Playfield& playfield) const;

    std::uint64_t tick() const;
    std::uint64_t seed() const;
    std::size_t population() const;
    Rect bounds() const;
    const Rules& rules() const;
    const Arena& arena() const;
    const Marks& marks() const;
    const std::vector<KeyedDesign>& designs() const;
    /// Since this world was made of a playfield.
    const Totals& totals() const;
    /// As that of a snapshot, without taking one.
    Chronicle chronicleUpToNow() const;

    /// What happened in the last tick, in no particular order. Empty unless recording, which is off at first.
    std::span<const Event> events() const;
    void recordEvents(bool on);

    /// Beyond the edge is wall.
    Cell cell(Point p) const;
    bool hasRobugAt(Point p) const;
    std::optional<Robug> robugAt(Point p) const;
    /// Those for which Missile::fliesAlong holds. Searches them all.
    std::vector<Missile> missilesInLine(Point through, Heading heading) const;
    /// Where those of the given robugs stand that are still alive, in order of id. Searches the whole population once.
    std::vector<Point> locate(std::span<const RobugId> ids) const;
    /// Where the robugs of the chosen designs stand, in order of id.
    std::vector<Point> locateDesigns(const std::function<bool(DesignIndex)>& chosen) const;

    // Edits, which land between ticks.

    /// False, with nothing changed, outside the map or under a robug. A new wall swallows the missiles above it.
    bool setCell(Point p, Cell cell);
    /// Puts a robug in its cell, in place of any food there, and returns its id; 0 if the cell is outside, wall or
    /// taken, or kMaxRobugs are alive. With id 0 it takes a new id. Any other must have come from takeRobug.
    RobugId addRobug(const Robug& robug);
    /// Removes the robug in a cell and returns it. With addRobug, this is how a robug is moved or changed.
    std::optional<Robug> takeRobug(Point p);

    /// The index of an equal circuit on that chassis if there is one; otherwise it is added, under a key made from
    /// its name. A chassis that the arena lacks is none.
    DesignIndex addDesign(const DesignPtr& design, std::string_view chassis = {});
    /// Gives a design one of the arena's chassis, or with an empty key none.
    void setChassis(DesignIndex index, std::string_view chassis);
    /// Gives every robug of a design a new circuit under the same key, carrying their memory over. Missiles in
    /// flight keep the old one, under another key.
    void replaceDesign(DesignIndex index, const DesignPtr& design);
    /// Drops a design if no robug or missile has it. Later indices then shift down.
    bool dropDesignIfUnused(DesignIndex index);

    /// After tick 0, this and setSeed note the change in the playfield's option log.
    void setRules(const Rules& rules);
    /// A design whose chassis is gone has none.
    void setArena(Arena arena);
    void setMarks(Marks marks);
    void setSeed(std::uint64_t seed);
    void setDescription(std::string name, std::string about);
    void setChallenge(std::shared_ptr<const Challenge> challenge);
    void setExperiment(std::optional<ExperimentSetup> experiment);
    void setWantsFreshSeed(bool wants);

private:
    friend engine::State;

    struct Held;

    std::unique_ptr<Held> state_;
};

}  // namespace robugs
