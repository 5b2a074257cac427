#pragma once

#include <cstddef>
#include <utility>

#include "core/base/progress.h"

namespace robugs {

/// Polls once for every so many steps of work, so that no shape of circuit keeps Cancel waiting.
class Effort {
public:
    explicit Effort(Poll poll) : poll_(std::move(poll)) {}

    void spend(std::size_t steps) {
        if (!poll_) return;
        for (unpolled_ += steps; unpolled_ >= kStepsPerPoll; unpolled_ -= kStepsPerPoll) poll_();
    }

private:
    static constexpr std::size_t kStepsPerPoll = 4096;

    Poll poll_;
    std::size_t unpolled_ = 0;
};

}  // namespace robugs
