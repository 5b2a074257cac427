#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/world/events.h"
#include "core/world/playfield.h"

namespace robugs {

class World;

/// A change to a world. Given equal worlds it must do the same, however often and whenever it is called.
using Edit = std::function<void(World&)>;
/// Consecutive edits with one gesture are one undo step. With kNoGesture, an edit is a step by itself.
using Gesture = std::uint64_t;
inline constexpr Gesture kNoGesture = 0;

using PlayfieldPtr = std::shared_ptr<const Playfield>;

/// Where a world stands in its history.
struct HistoryStatus {
    std::string undoLabel;  ///< empty when there is nothing to undo
    std::string redoLabel;
    bool canReset = false;
    /// Names the edits that led here: 0 for none. Ticks do not change it.
    std::uint64_t revision = 0;

    friend bool operator==(const HistoryStatus&, const HistoryStatus&) = default;
};

/// A finished state of a simulation, for views to look at on any thread.
struct Frame {
    PlayfieldPtr playfield;  ///< never null
    /// What happened since the frame before; only the latest ticks' when there is too much to show.
    std::vector<Event> events;
    HistoryStatus history;
    /// As measured. 0 while paused.
    double ticksPerSecond = 0;
    /// Why edits or ticks failed since the frame before.
    std::vector<std::string> refusals;
    bool isRunning = false;
    /// How many of the simulation's commands this frame includes.
    std::uint64_t commandsDone = 0;
};

}  // namespace robugs
