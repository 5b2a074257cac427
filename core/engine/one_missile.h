#pragma once

#include "core/engine/beams.h"
#include "core/engine/state.h"

namespace robugs::engine {

struct Airspace {
    const GridView& grid;
    const RobugId* ids;
    int speed;
    bool wraps;
};

/// Flies one missile for a tick, as the rule is written. False when it is gone. If it reaches a robug, `arrive` is
/// called with the hit and the cells that the missile had left.
template <class Arrive>
bool flyOneMissile(const Airspace& air, Place& place, Course& course, const Cargo& cargo, const Arrive& arrive) {
    int cells = std::min<int>(air.speed, course.cellsLeft);
    course.cellsLeft = static_cast<std::uint16_t>(course.cellsLeft - cells);
    return withBeam(air.grid, air.wraps, place, course.heading, [&](auto beam) {
        BeamEnd end = BeamEnd::Stop;
        while (end == BeamEnd::Stop) {
            const std::uint32_t cell = air.grid.cellAt(beam.place());
            const Occupant here = air.grid.occupants[cell];
            if (here == occupant::kWall) return false;
            if (occupant::isRobug(here) && air.ids[occupant::indexOf(here)] != cargo.shooter) {
                arrive(Hit{cargo, occupant::indexOf(here), cell}, course.cellsLeft + cells);
                return false;
            }
            end = beam.advance(Stops::solid(air.grid, false), cells);
        }
        place = beam.place();
        return end == BeamEnd::Spent && course.cellsLeft > 0;
    });
}

}  // namespace robugs::engine
