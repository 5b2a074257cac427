#pragma once

#include <QObject>
#include <cstdint>
#include <map>

#include "core/history/frame.h"

namespace robugs {

class Simulation;

/// Runs and pauses an open playfield, and moves it along its timeline. Commands return at once.
class Transport : public QObject {
    Q_OBJECT

public:
    /// `shown` is where the document keeps its newest frame.
    Transport(Simulation& simulation, const Frame& shown);

    bool isRunning() const { return isRunning_; }
    void run();
    /// Seeks a tick that the timeline has, and runs flat out to a later one. Either way it pauses there.
    void runTo(std::uint64_t tick);
    void pause();
    void runOrPause() { isRunning_ ? pause() : run(); }
    /// Pauses, and makes one tick.
    void step();
    /// Pauses, and goes back to where the run began. It can be undone.
    void reset();
    /// Ticks per second, or kFlatOut.
    double speed() const { return speed_; }
    void setSpeed(double ticksPerSecond);

    /// These two pause, and move along the frame's timeline. Neither is an undo step.
    void seek(std::uint64_t tick);
    void stepBack();
    /// From 0 to 1 while a seek takes long, and where that seek is bound. An edit or `settle` cancels it.
    std::optional<double> seekProgress() const { return seekProgress_; }
    std::uint64_t seekGoal() const { return seekGoal_; }
    void cancelSeek();
    void setTimelineBudget(std::size_t bytes);
    /// Replaces the conditions that `owner` gave before. They go when it does.
    void setPauseConditions(const QObject* owner, std::vector<PauseCondition> conditions);

Q_SIGNALS:
    /// `isRunning` or `speed` changed.
    void paceChanged();
    void seekProgressChanged();
    /// An undo, a redo, a reset or a seek is about to replace the world.
    void aboutToRewind();
    /// A run or a step is about to begin, from a state that Reset may come back to.
    void aboutToRun();

private:
    friend class PlayfieldDocument;  // it brings the simulation's news, and rewinds to undo

    void setRunning(bool running);
    void followSeek();
    void rewind(void (Simulation::*command)());

    Simulation& simulation_;
    const Frame& shown_;
    bool isRunning_ = false;
    double speed_;
    std::optional<double> seekProgress_;
    std::uint64_t seekGoal_ = 0;
    std::size_t timelineBudget_ = kDefaultTimelineBytes;
    std::map<const QObject*, std::vector<PauseCondition>> pauseConditions_;
};

}  // namespace robugs
