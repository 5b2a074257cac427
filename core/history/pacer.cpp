#include "core/history/pacer.h"

#include <algorithm>

namespace robugs {
namespace {

constexpr std::chrono::milliseconds kLongestDelayMadeUp{50};
constexpr std::chrono::milliseconds kSpeedMeasuringSpan{500};

}  // namespace

void Pacer::start(Clock::time_point now) {
    nextTick_ = now;
    countingSince_.reset();
    measuredSpeed_ = 0;
}

void Pacer::setSpeed(double ticksPerSecond, Clock::time_point now) {
    speed_ = ticksPerSecond;
    nextTick_ = std::clamp(nextTick_, now, now + period());
    countingSince_.reset();
}

void Pacer::noteTick(Clock::time_point now) {
    nextTick_ = std::max(nextTick_, now - kLongestDelayMadeUp) + period();
    ++ticksCounted_;
    if (countingSince_) {
        const std::chrono::duration<double> span = now - *countingSince_;
        if (span < kSpeedMeasuringSpan) return;
        measuredSpeed_ = static_cast<double>(ticksCounted_) / span.count();
    }
    countingSince_ = now;
    ticksCounted_ = 0;
}

Pacer::Clock::duration Pacer::period() const {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / speed_));
}

}  // namespace robugs
