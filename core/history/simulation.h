#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "core/history/frame.h"
#include "core/history/pacer.h"
#include "core/history/pause_watch.h"
#include "core/history/seek_control.h"
#include "core/history/world_history.h"
#include "core/host/turns.h"

namespace robugs {

/// A world that runs on a thread of its own. Commands return at once and land between ticks, in order.
///
/// It makes a frame only when something has changed and the last one was taken, and while running it spends at most
/// a fifth of its time on them. With nothing to do it sleeps. Looking never changes a run.
class Simulation {
public:
    /// Starts paused. `frameReady` is called on the simulation's thread whenever there is a new frame to take.
    Simulation(PlayfieldPtr playfield, std::function<void()> frameReady);
    /// The index must keep its playfield alive.
    Simulation(const FieldIndexPtr& index, std::function<void()> frameReady);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// False if the system would start no thread. Its owner must then call `workFor` often, which does what is due.
    bool hasThread() const { return hasThread_; }
    void workFor(std::chrono::milliseconds longest);

    void apply(std::string label, Edit edit, Gesture gesture = kNoGesture);
    void run();
    /// Runs flat out, and pauses at the tick. If that is not ahead, it only pauses.
    void runTo(std::uint64_t tick);
    void pause();
    /// Above 0, or kFlatOut.
    void setSpeed(double ticksPerSecond);
    /// These four pause first.
    void step();
    void undo();
    void redo();
    void reset();

    /// These two pause too. A seek that is followed at once by another may be cut short.
    void seek(std::uint64_t tick);
    void stepBack();
    /// Gives up the seeks that are not done, leaving the world where it was. So do undo, redo and reset.
    void cancelSeeks() { seeks_.cancel(); }
    /// From 0 to 1 while a seek takes long. `frameReady` is also called when it changes.
    std::optional<double> seekProgress() const { return seeks_.progress(); }
    void setTimelineBudget(std::size_t bytes);
    /// A run pauses at the very tick when one of them comes about, and the frame says which.
    void setPauseConditions(std::vector<PauseCondition> conditions);

    /// How many commands have been given. Compare Frame::commandsDone.
    std::uint64_t commandsGiven() const;
    /// The new frame, if there is one.
    std::optional<Frame> takeFrame();
    /// Waits for a frame that includes every command given so far.
    Frame awaitFrame();

private:
    using Clock = Pacer::Clock;
    using Command = std::function<void()>;

    void give(Command command);
    void giveSeek(std::optional<std::uint64_t> tick);
    void giveRewind(void (WorldHistory::*rewind)());

    // On the simulation's thread.
    void work();
    bool workOnce();
    bool waitForWork(std::vector<Command>& commands, bool& isFrameWanted);
    bool attempt(const Command& command);
    void beginRun(std::optional<RunGoal> goal);
    void tick();
    void pauseIfAsked(std::span<const Event> happened);
    void look();
    void publish();

    const std::function<void()> frameReady_;
    SeekControl seeks_;
    Turns turns_;

    // Shared, under mutex_.
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable published_;
    std::vector<Command> commands_;
    std::uint64_t commandsGiven_ = 0;
    std::optional<Frame> ready_;
    bool isAwaited_ = false;
    bool isEnding_ = false;

    // The simulation's thread alone.
    Frame seen_;  ///< the playfield, index, history and timeline of the last frame
    WorldHistory history_;
    Pacer pacer_;
    double speed_ = kDefaultSpeed;
    std::optional<RunGoal> goal_;  ///< of the latest run
    PauseWatch watch_;
    std::optional<PauseCondition> pausedBy_;
    std::optional<std::uint64_t> supersededGoal_;
    bool isRunning_ = false;
    std::uint64_t commandsDone_ = 0;
    std::vector<Event> events_;
    std::vector<std::string> refusals_;
    std::optional<Clock::time_point> frameDue_;  ///< empty while nothing has changed
    Clock::time_point nextFrameOfRun_;
    bool shouldPrepare_ = true;

    std::thread thread_;
    bool hasThread_ = true;
};

}  // namespace robugs
