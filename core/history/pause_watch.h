#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/history/pause_condition.h"
#include "core/rules/events.h"

namespace robugs {

class World;

/// Watches a running world for pause conditions, and for its verdict. With no conditions, it costs nothing.
class PauseWatch {
public:
    /// A wire that is true in `world` already has to go false first.
    void setConditions(std::vector<PauseCondition> conditions, const World& world);
    /// The same, for the conditions that it has.
    void restart(const World& world) { check(world, {}); }
    /// Call it after each tick and each edit. Returns the first condition that has come about.
    std::optional<PauseCondition> check(const World& world, std::span<const Event> events);

private:
    std::vector<PauseCondition> conditions_;
    std::vector<bool> wasTrue_;
    bool wasDecided_ = false;
};

}  // namespace robugs
