#pragma once

#include <cstdint>

#include "core/arena/arena.h"
#include "core/base/chance.h"
#include "core/circuit/parts.h"
#include "core/rules/rules.h"

// The arithmetic of docs/arena.md, for the engine and for whatever explains it. A null chassis is none.

namespace robugs {

/// Chances to hit are counted in millionths.
inline constexpr int kCertain = 1'000'000;

inline const Chassis kNoChassis;

/// The chassis itself, or the numbers of a robug without one.
inline const Chassis& orPlain(const Chassis* chassis) {
    return chassis != nullptr ? *chassis : kNoChassis;
}

inline int weaponRange(const Chassis* chassis, const Rules& rules) {
    return chassis != nullptr && chassis->range != 0 ? chassis->range : rules.missileRange;
}

inline int radarRange(const Chassis* chassis, const Rules& rules) {
    return chassis != nullptr && chassis->view != 0 ? chassis->view : rules.radarRange;
}

/// Of one shot that has flown `distance` cells to a robug on `terrain`, from one with so many `guns`.
int hitChance(const Chassis* shooter, const Chassis* target, Terrain terrain, int distance, const Rules& rules,
              int guns = 1);

/// Whether enemy radar misses a robug in this tick. `cover` is the tick's draw for Purpose::Cover.
inline bool isHidden(RobugId id, Terrain terrain, int exposed, const Draw& cover) {
    return static_cast<int>(cover(id) % 100) + 100 * exposed < info(terrain).coverPercent;
}

/// A bit for each heading in which a robug's compass is true.
unsigned objectiveHeadings(const Arena& arena, Point at, RobugType type);

/// A team's fame after the hill is counted for the time number `count`, from 0. `share` is in millionths too.
int nextFame(int fame, int share, std::uint64_t count);

}  // namespace robugs
