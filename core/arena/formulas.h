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

/// The chassis itself, or the numbers of a robug without one.
const Chassis& orPlain(const Chassis* chassis);

int weaponRange(const Chassis* chassis, const Rules& rules);
int radarRange(const Chassis* chassis, const Rules& rules);

/// Of one shot that has flown `distance` cells to a robug on `terrain`.
int hitChance(const Chassis* shooter, const Chassis* target, Terrain terrain, int distance, const Rules& rules);

/// Whether enemy radar misses a robug in this tick. `cover` is the tick's draw for Purpose::Cover.
bool isHidden(RobugId id, Terrain terrain, const Condition& condition, const Draw& cover);

/// What the part `in_cover`, `hurt`, `gun_ready` or `hear_` of a robug gives.
bool readStatus(PartKind detector, const Arena& arena, const Chassis* chassis, Point at, RobugType type,
                const Condition& condition);

/// A bit for each heading in which a robug's compass is true.
unsigned objectiveHeadings(const Arena& arena, Point at, RobugType type);

/// A team's fame after the hill is counted for the time number `count`, from 0. `share` is in millionths too.
int nextFame(int fame, int share, std::uint64_t count);

}  // namespace robugs
