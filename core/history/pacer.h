#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace robugs {

/// Speeds are in ticks per second.
inline constexpr double kDefaultSpeed = 15;
inline constexpr double kFlatOut = std::numeric_limits<double>::infinity();

/// Says when the next tick is due, and measures how fast they come. It is told the time and never reads it.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    /// The first tick is due at once.
    void start(Clock::time_point now);
    /// The speed must be above 0.
    void setSpeed(double ticksPerSecond, Clock::time_point now);
    /// Short delays are made up for. Long ones are not, so that a world never lurches.
    void noteTick(Clock::time_point now);

    Clock::time_point nextTick() const { return nextTick_; }
    /// Over about the last half second; 0 until there is enough to go by.
    double measuredSpeed() const { return measuredSpeed_; }

private:
    Clock::duration period() const;

    double speed_ = kDefaultSpeed;
    Clock::time_point nextTick_;
    std::optional<Clock::time_point> countingSince_;
    std::uint64_t ticksCounted_ = 0;
    double measuredSpeed_ = 0;
};

}  // namespace robugs
