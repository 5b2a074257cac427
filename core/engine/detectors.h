#pragma once

#include "core/engine/beams.h"
#include "core/engine/state.h"
#include "core/logic/wiring.h"

namespace robugs::engine {

/// Reads one robug's detectors with a Beam each. This can answer any question; Sensing answers most of them faster.
class Detectors {
public:
    explicit Detectors(State& state) : state_(state), grid_(state.grid.view()) {}

    /// All that matter to its design.
    logic::SenseBits readAll(std::size_t robug) const {
        const int turn = 8 * state_.robugs.heading[robug];
        return std::rotr(read(robug, std::rotl(state_.mindOf(robug).senses, turn)), turn);
    }

    /// Both `asked` and the answer are by heading rather than by facing.
    logic::SenseBits read(std::size_t robug, logic::SenseBits asked) const {
        return read(robug, asked, state_.rules.radarRange);
    }
    logic::SenseBits read(std::size_t robug, logic::SenseBits asked, int range) const {
        logic::SenseBits found = 0;
        processor::forEachBit(asked, [&](std::size_t bit) {
            const bool value = withBeam(grid_, state_.wraps(), state_.robugs.place[robug], bit / 8, [&](auto beam) {
                return detect(beam, robug, static_cast<int>(bit % 8), range);
            });
            found |= logic::SenseBits{value} << bit;
        });
        return found;
    }

    bool isEnemy(std::size_t robug, std::size_t other) const {
        const Population& robugs = state_.robugs;
        const RobugType type = robugs.type[robug];
        if (type == RobugType::Social)
            return state_.roster.species(robugs.design[robug]) != state_.roster.species(robugs.design[other]);
        return type == RobugType::Independent || type != robugs.type[other];
    }

private:
    bool detect(auto& beam, std::size_t robug, int detector, int range) const {
        if (detector == logic::senseBit(PartKind::Bumper, 0)) {
            return !beam.stepOn() || beam.isIn(grid_.solid);
        }
        const bool seeksFood = detector == logic::senseBit(PartKind::FoodRadar, 0);
        const bool passesWalls = state_.rules.radarThroughWalls;
        const Stops stops = seeksFood ? Stops::fixed(grid_, passesWalls) : Stops::solid(grid_, passesWalls);
        int cells = std::min(range, beam.side() - 1);
        if (beam.advance(stops, cells) != BeamEnd::Stop) return false;
        const bool isWall = beam.isIn(stops.otherPlane);
        if (seeksFood) return !isWall;
        return !isWall && isEnemy(robug, occupant::indexOf(grid_[beam.place()]));
    }

    const State& state_;
    GridView grid_;
};

}  // namespace robugs::engine
