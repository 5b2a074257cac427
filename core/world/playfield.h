#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/arena/arena.h"
#include "core/chronicle/chronicle.h"
#include "core/rules/keyed_design.h"
#include "core/rules/map.h"
#include "core/rules/marks.h"
#include "core/rules/robug.h"
#include "core/rules/rules.h"
#include "core/world/experiment_setup.h"
#include "core/world/option_log.h"

namespace robugs {

inline constexpr std::uint64_t kMaxSeed = std::numeric_limits<std::int64_t>::max();

struct Challenge;

/// What a .pf file holds: everything that shapes the future, as a plain value. To run it, make a World of it.
struct Playfield {
    std::string name;
    std::string about;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    RobugId nextId = 1;
    Rules rules;
    Map map;
    std::vector<KeyedDesign> designs;
    std::vector<Robug> robugs;      ///< in no particular order
    std::vector<Missile> missiles;  ///< one shooter's oldest first; otherwise in no particular order
    Chronicle chronicle;            ///< the past, which shapes nothing
    Arena arena;
    Marks marks;
    std::shared_ptr<const Challenge> challenge;  ///< null unless it is one
    /// Like the next two, it shapes nothing.
    std::optional<ExperimentSetup> experiment;
    OptionLog optionLog;
    bool wantsFreshSeed = false;  ///< for each person who opens it in the window

    const Design& designOf(const Robug& robug) const { return *designs[robug.design].design; }
    /// Null if it has none.
    const Chassis* chassisOf(DesignIndex design) const { return arena.findChassis(designs[design].chassis); }
    /// These two search the whole list. Null if there is none.
    const Robug* findRobug(RobugId id) const;
    const Robug* robugAt(Point p) const;
};

/// The missiles in an order that does not depend on how they are stored: by shooter, then oldest first.
std::vector<const Missile*> missilesByShooter(const Playfield& playfield);

/// Puts another circuit under a design's key, for its robugs and missiles alike. Robugs carry their memory over.
void substituteDesign(Playfield& playfield, DesignIndex index, DesignPtr design);

/// These two note the change in the option log.
void changeRules(Playfield& playfield, const Rules& rules);
void changeSeed(Playfield& playfield, std::uint64_t seed);

/// A hash of all that shapes the future. Names, texts, places on boards and the order of the lists do not count,
/// but for the names of parts in a playfield with mutation. It is the same on every machine and in every version.
std::uint64_t digest(const Playfield& playfield);

}  // namespace robugs
