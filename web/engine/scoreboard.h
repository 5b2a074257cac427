#pragma once

#include "playfields/render/colours.h"
#include "web/engine/json.h"

namespace robugs::web {

/// The chart and its legend: the teams' scores in a game, and otherwise how many there are of each colour.
class Scoreboard {
public:
    /// Teams keep the names that they have here, even after they are wiped out.
    explicit Scoreboard(const Playfield& start);

    /// Samples are evenly spaced, and there are never more than a few hundred.
    bool wantsSample(std::uint64_t tick) const { return (tick - firstTick_) % interval_ == 0; }
    void addSample(const Playfield& now);

    Json describe(const Playfield& now, const Scenery& scenery) const;
    /// Who won, once the game is decided.
    std::string verdictOf(const Playfield& now) const;

private:
    enum class Measure : std::uint8_t { Points, Fame, HitPoints, Types, WaysOfLife, Everyone };
    struct Line {
        std::string name;
        std::size_t group = 0;  ///< a type or a way of life
        std::vector<double> samples;
    };

    std::vector<double> valuesOf(const Playfield& now) const;

    Measure measure_ = Measure::Everyone;
    std::vector<Line> lines_;
    std::uint64_t firstTick_;
    std::uint64_t interval_;
};

}  // namespace robugs::web
