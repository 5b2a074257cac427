#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/history/pause_condition.h"
#include "core/rules/events.h"
#include "core/world/playfield.h"

namespace robugs {

class FieldIndex;
class World;
struct Recording;

/// A change to a world. Given equal worlds it must do the same, however often and whenever it is called.
using Edit = std::function<void(World&)>;
/// Consecutive edits with one gesture are one undo step. With kNoGesture, an edit is a step by itself.
using Gesture = std::uint64_t;
inline constexpr Gesture kNoGesture = 0;

using PlayfieldPtr = std::shared_ptr<const Playfield>;
using FieldIndexPtr = std::shared_ptr<const FieldIndex>;
using RecordingPtr = std::shared_ptr<const Recording>;

inline constexpr std::size_t kDefaultTimelineBytes = std::size_t{256} << 20;

/// Where a world stands in its history.
struct HistoryStatus {
    std::string undoLabel;  ///< empty when there is nothing to undo
    std::string redoLabel;
    bool canReset = false;
    /// Names the edits that led here, and any that the timeline holds for later ticks: 0 for none.
    std::uint64_t revision = 0;

    friend bool operator==(const HistoryStatus&, const HistoryStatus&) = default;
};

/// The ticks that a world can go to.
struct TimelineStatus {
    std::uint64_t oldestTick = 0;
    std::uint64_t newestTick = 0;
    std::size_t bytes = 0;
    /// It holds for every one of those ticks but the present. It may be null if there is no other.
    RecordingPtr recording;
};

/// A run that will pause at a tick.
struct RunGoal {
    std::uint64_t from = 0;
    std::uint64_t to = 0;
};

/// A finished state of a simulation, for views to look at on any thread.
struct Frame {
    PlayfieldPtr playfield;  ///< never null
    FieldIndexPtr index;     ///< of that playfield
    /// What happened since the frame before; only the latest ticks' when there is too much to show.
    std::vector<Event> events;
    HistoryStatus history;
    TimelineStatus timeline;
    /// What paused the run, for as long as the world stays at that tick.
    std::optional<PauseCondition> pausedBy;
    std::optional<RunGoal> goal;  ///< only while running
    /// As measured. 0 while paused.
    double ticksPerSecond = 0;
    /// Why edits or ticks failed since the frame before.
    std::vector<std::string> refusals;
    bool isRunning = false;
    /// How many of the simulation's commands this frame includes.
    std::uint64_t commandsDone = 0;
};

}  // namespace robugs
