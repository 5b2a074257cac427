#pragma once

#include "core/engine/beams.h"
#include "core/engine/readings.h"
#include "core/engine/state.h"

namespace robugs::engine {

/// One robug of a running world, as readings.h asks about it. The directory must be current.
class RobugView {
public:
    explicit RobugView(State& state)
        : state_(state), grid_(state.grid.view()), directory_(state.scratch.directory.view(grid_)) {}

    void turnTo(std::size_t robug) { robug_ = robug; }

    const Rules& rules() const { return state_.rules; }
    const Arena& arena() const { return state_.arena; }
    Point at() const { return state_.robugs.place[robug_].point(); }
    Terrain terrain() const { return state_.robugs.badge[robug_].terrain(); }
    RobugType type() const { return state_.robugs.badge[robug_].type(); }
    const Chassis* chassis() const { return state_.chassisOf(state_.robugs.design[robug_]); }
    std::size_t parts() const { return state_.traitsOf(robug_).parts; }
    Mark marksHere() const { return marksAt(state_.robugs.place[robug_]); }
    /// Nothing beyond a walled edge.
    std::optional<Mark> marksToward(Heading side) const {
        Place next = state_.robugs.place[robug_];
        if (grid_.advance(next, static_cast<unsigned>(side)) && !state_.wraps()) return std::nullopt;
        return marksAt(next);
    }
    template <Counter Which>
    int count() const {
        return state_.robugs.countOf<Which>(robug_);
    }
    Finding missileFrom(Heading side) const { return isAmong(side, state_.scratch.threats[robug_]); }

    Sighting look(Heading side, int range, Sought sought, bool passesWalls) const {
        return {withBeam(grid_, state_.wraps(), state_.robugs.place[robug_], static_cast<std::size_t>(side),
                         [&](auto beam) { return follow(beam, range, sought, passesWalls); })};
    }

    Sighting::Of follow(auto beam, int range, Sought sought, bool passesWalls) const {
        using Of = Sighting::Of;
        const Stops stops =
            sought == Sought::Food ? Stops::fixed(grid_, passesWalls) : Stops::solid(grid_, passesWalls);
        int cells = std::min(range, beam.side() - 1);
        const BeamEnd end = beam.advance(stops, cells);
        if (end != BeamEnd::Stop) return end == BeamEnd::Edge ? Of::Edge : Of::Nothing;
        const bool isWall = beam.isIn(stops.otherPlane);
        if (sought != Sought::Robug || isWall) return isWall ? Of::Wall : sought == Sought::Food ? Of::Food : Of::Robug;
        const Badge other = state_.robugs.badge[directory_[grid_.bitInRow(beam.place())]];
        return !state_.robugs.badge[robug_].takesForEnemy(other) ? Of::Friend
               : other.isHidden()                                ? Of::HiddenEnemy
                                                                 : Of::Enemy;
    }

private:
    Mark marksAt(Place p) const { return state_.marks.within(p.x, p.y); }

    const State& state_;
    GridView grid_;
    DirectoryView directory_;
    std::size_t robug_ = 0;
};

}  // namespace robugs::engine
