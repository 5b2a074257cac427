#pragma once

#include <cstdint>

#include "core/base/progress.h"
#include "core/trials/family.h"
#include "core/world/world.h"

namespace robugs {

namespace engine {
class Tap;
}

struct Trial {
    Playfield playfield;
    DesignIndex design = 0;  ///< the one that is tried
    DesignPtr candidate;     ///< if any, it runs in that design's place
    Aim aim;
    int seeds = 1;  ///< a run for each, from the playfield's own seed up
    bool recordsEvents = false;
    engine::Tap* tap = nullptr;  ///< it must outlive the trial, and may end a run early
};

/// Why a goal cannot be counted on a playfield. Empty if it can.
std::string whyNotFor(Goal goal, const Playfield& playfield);

/// A trial under way. The same trial always goes the same way, however it is advanced.
class TrialRun {
public:
    /// Throws Error as World does.
    explicit TrialRun(Trial trial);

    /// One tick of the present run, unless that is over.
    bool step();
    /// A few ticks, of about equal work whatever the world's size. False once the last run is over.
    bool advance();
    /// Advances to the end, with a poll before each advance, and returns the mean of the runs' counts.
    double finish(const Poll& poll = {});

    // Of the run that is going on, or else the last.
    bool isRunOver() const;
    const World& world() const { return run_.world; }
    std::uint64_t ticks() const { return run_.ticks; }
    std::uint64_t count() const;
    /// Where the robugs of the tried design stand.
    std::vector<Point> places() const;
    /// For Goal::Reach and Goal::Visited.
    bool hasTrodden(Point cell) const { return run_.trodden[cell.y * run_.world.bounds().width() + cell.x]; }
    /// Whether Goal::Defeated has cost the team a robug.
    bool hasLostRobug() const { return trial_.aim.goal == Goal::Defeated && world().totals().deaths > count(); }
    bool hasPassed() const { return trial_.aim.target != 0 && count() >= trial_.aim.target && !hasLostRobug(); }

private:
    struct Run {
        explicit Run(const Trial& trial);
        World world;
        Family family;
        std::uint64_t ticks = 0;
        std::vector<bool> trodden;
        std::uint64_t cellsTrodden = 0;
    };
    void tick();
    void tread();
    std::uint64_t countOnGround() const;

    Trial trial_;
    Run run_;
    int runsBegun_ = 1;
    std::uint64_t earlierCounts_ = 0;
};

}  // namespace robugs
