#pragma once

#include <array>

#include "core/history/recording.h"
#include "core/world/world.h"

namespace robugs {

/// What each team has suffered in a recorded run, found by replaying it, so that the speed of the run does not matter.
class FightLog {
public:
    static constexpr std::size_t kMostRobugs = 4096;
    static constexpr std::size_t kMostTicks = 20'000;

    /// Running sums from the oldest tick, in the order of kTeams.
    struct Row {
        std::uint64_t tick = 0;
        std::array<std::uint64_t, kTeams.size()> hits{};  ///< one for each robug in each tick in which it was harmed
        std::array<std::uint64_t, kTeams.size()> losses{};
    };

    /// Replays a stretch towards `tick`, starting afresh if the past has changed. False if there is more to do.
    bool follow(const Recording& recording, std::uint64_t tick);
    const std::vector<Row>& rows() const { return rows_; }

private:
    void logTick(const Playfield& before);

    std::optional<World> world_;
    std::uint64_t revision_ = 0;
    std::vector<Row> rows_;
};

}  // namespace robugs
