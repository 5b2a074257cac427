#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "core/rules/events.h"
#include "core/world/aim.h"
#include "core/world/playfield.h"

namespace robugs {

/// Follows the robugs of one design, their children and their converts through a run.
class Family {
public:
    Family(const Playfield& start, DesignIndex design) : converts_(start.rules.death == Death::Converted) {
        for (const Robug& robug : start.robugs)
            if (robug.design == design) members_.insert(robug.id);
        alive_ = members_.size();
    }

    void follow(std::span<const Event> events) {
        ticksLived_ += alive_;
        if (events.empty()) return;
        // Hits come first in a tick, and all at once.
        changingSides_.clear();
        for (const Event& event : events) {
            if (event.kind != EventKind::Hit && event.kind != EventKind::Killed) continue;
            if (has(event.other) == has(event.robug)) continue;
            if (has(event.other)) ++kills_;
            if (converts_) changingSides_.push_back(event.robug);
        }
        for (const RobugId id : changingSides_) {
            if (members_.erase(id) != 0) {
                --alive_;
            } else {
                join(id);
            }
        }
        for (const Event& event : events)
            if (event.kind == EventKind::Born && has(event.other)) join(event.robug);
        for (const Event& event : events) {
            if (event.kind == EventKind::Ate && has(event.robug)) ++eaten_;
            if ((event.kind == EventKind::Killed || event.kind == EventKind::Starved) && has(event.robug)) --alive_;
        }
    }

    /// Of the goals up to Goal::Survival.
    std::uint64_t count(Goal goal) const {
        return std::array{eaten_, alive_, kills_, ticksLived_}[static_cast<int>(goal)];
    }
    /// Nothing that is still to come can change the count. The dead may have missiles in flight.
    bool isOver(Goal goal) const { return alive_ == 0 && goal != Goal::Kills && !converts_; }

private:
    bool has(RobugId id) const { return members_.contains(id); }
    void join(RobugId id) {
        members_.insert(id);
        ++alive_;
    }

    bool converts_;
    std::unordered_set<RobugId> members_;  ///< the dead too
    std::vector<RobugId> changingSides_;
    std::uint64_t alive_ = 0;
    std::uint64_t eaten_ = 0;
    std::uint64_t kills_ = 0;
    std::uint64_t ticksLived_ = 0;
};

}  // namespace robugs
