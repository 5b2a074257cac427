#pragma once

#include <chrono>

// The steady clock of this program, by which Qt's timers and the pace of worlds go.

namespace robugs::test {

/// From now on it moves only when it is told to.
void stopClock();
void advanceClock(std::chrono::milliseconds span);

}  // namespace robugs::test
