#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/rules/events.h"
#include "core/world/playfield.h"
#include "tests/support/plain_circuit.h"

namespace robugs::test {

/// docs/rules.md done the obvious way, a function to a phase. It shares no logic with the engine, which the tests
/// compare with it. A new rule goes into both.
class PlainModel {
public:
    explicit PlainModel(Playfield start);

    void step();

    const Playfield& playfield() const { return field_; }
    /// Of the last tick, sorted.
    const std::vector<Event>& events() const { return events_; }
    const Totals& totals() const { return totals_; }
    /// Each part's output in the coming tick, in byte order of names. `memory` becomes what the robug then remembers.
    std::vector<bool> outputsOf(const Robug& robug, Memory& memory) const;

private:
    /// What a robug's effectors ask for in this tick.
    struct Intent {
        std::set<Facing> guns;
        std::set<Facing> thrusters;
        int quartersRight = 0;
        std::set<int> calls;
        std::set<PartKind> deeds;
    };

    struct Kill {
        RobugId shooter = 0;
        Point at;
        int energy = 0;
    };
    struct Birth {
        Robug parent;
        Point at;
        RobugId key = 0;  ///< decides who gets the room, and the order of the ids
    };

    /// A missile that has reached a robug and done damage.
    struct Blow {
        Missile missile;
        int damage = 0;
    };

    void think();
    void guns();
    void rotators();
    void thrusters(Facing one, Facing opposite);
    void hunger();
    void growth();
    void dropUnusedMutants();

    bool detect(const Robug& robug, const Part& detector) const;
    std::vector<Point> beam(const Robug& robug, Heading direction) const;
    bool isEnemy(const Robug& viewer, const Robug& other) const;
    bool fly(Missile& missile, std::map<Point, std::vector<Blow>>& blows);
    void suffer(Robug& robug, const Missile& missile);
    void feedKillers(const std::map<RobugId, Kill>& killsByVictim);
    bool isArmed(const Robug& robug) const;
    void giveBirth(std::vector<Birth> births, int purposeOfRoom);
    void mutate(Robug& child);
    void studyDesigns();
    int speciesOf(DesignIndex design) const;
    void remove(Point at, EventKind why, RobugId shooter);

    // docs/life.md, in plain_life.cpp.
    bool detectInLife(const Robug& robug, PartKind detector, Heading direction) const;
    void endow();
    void mark();
    void gain(Robug& robug, std::int64_t energy, int thousandths) const;
    void pay();
    void split();
    bool bearsFood(Point at, std::uint64_t attempt) const;

    // docs/arena.md, in plain_arena.cpp.
    Chassis chassisOf(DesignIndex design) const;
    bool detectInArena(const Robug& robug, PartKind detector, Heading direction) const;
    bool isMissedByRadar(const Robug& robug) const;
    bool isComingAt(Missile missile, const Robug& robug) const;
    bool objectiveLies(const Robug& robug, Heading direction) const;
    void radio();
    bool useGuns(Robug& robug, int directions);
    int strike(const Missile& missile, Robug& robug);
    bool isOnlyWounded(Robug& robug, int damage, RobugId shooter);
    void holdBack();
    void tire(const std::map<RobugId, Point>& before);
    void keepSupplied(std::vector<Birth>& births) const;
    void objectives();
    void countHill();
    void judge();

    /// The next cell, unless that is beyond a walled edge.
    std::optional<Point> ahead(Point from, Heading direction) const;
    /// The same, unless it is a wall.
    std::optional<Point> openAhead(Point from, Heading direction) const;
    std::uint64_t draw(int purpose, std::uint64_t key) const;

    Playfield field_;
    std::map<Point, Robug> robugs_;       ///< copied to `field_` at the end of each tick
    std::vector<PlainCircuit> circuits_;  ///< by design
    mutable std::vector<int> species_;    ///< by design; worked out when first needed
    std::map<RobugId, Intent> intents_;
    std::set<RobugId> fed_;
    std::map<RobugId, std::int64_t> owed_;            ///< for the shots and steps of this tick
    std::map<std::pair<Point, Mark>, int> markAges_;  ///< copied to `field_` at the end of each tick
    std::vector<Event> events_;
    Totals totals_;
};

}  // namespace robugs::test
