#pragma once

#include <cstdint>

#include "core/base/progress.h"
#include "core/world/world.h"

namespace robugs {

/// Steps a world, and polls before the first tick and then after about equal amounts of work, whatever the world's
/// size. The world and the poll must outlive it.
class PolledStepper {
public:
    PolledStepper(World& world, const Poll& poll)
        : world_(world), poll_(poll), workBesideRobugs_(1 + world.rules().foodGrowthThousandths / 1000) {}

    void step() {
        if (poll_ && work_ >= kWorkBetweenPolls) {
            work_ = 0;
            poll_();
        }
        world_.step();
        work_ += world_.population() + workBesideRobugs_;
    }

private:
    static constexpr std::uint64_t kWorkBetweenPolls = 20'000;  // in ticks of one robug

    World& world_;
    const Poll& poll_;
    std::uint64_t workBesideRobugs_;
    std::uint64_t work_ = kWorkBetweenPolls;
};

}  // namespace robugs
