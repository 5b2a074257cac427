#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/world/playfield.h"

namespace robugs {

/// What the active rotators and thrusters of one robug add up to.
struct Motion {
    Motion(const Netlist& netlist, const std::vector<bool>& values);

    bool pushes(Facing facing) const { return thrusts[static_cast<int>(facing)]; }
    /// It pushes that way, and not the opposite way too.
    bool drives(Facing facing) const { return pushes(facing) && !pushes(turned(facing, 2)); }

    int quarters = 0;  ///< clockwise, 0 to 3
    std::array<bool, 4> thrusts{};
};

enum class Obstacle : std::uint8_t { None, Immobile, Strain, SlowTurn, OneStep, Wall, Robug, PassingRobug };

/// What keeps a robug that drives one way from moving, as far as the playfield shows before the tick. A PassingRobug
/// has a step of its own in which to leave. Whether another robug will win a free cell is not foreseen.
Obstacle findObstacle(const Playfield& playfield, const Robug& robug, const Motion& motion, Facing facing);

}  // namespace robugs
