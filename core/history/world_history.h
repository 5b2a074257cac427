#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/base/progress.h"
#include "core/history/frame.h"
#include "core/history/snapshots.h"
#include "core/history/timeline.h"
#include "core/history/undo_history.h"
#include "core/world/world.h"

namespace robugs {

/// A world with undo. Every edit and every tick of a playfield that is open passes through here.
///
/// An undo step is a gesture or a run. The ticks that follow an edit in mid-run belong to the edit's step, so that
/// Undo takes back the last thing that the user did. A step that changes nothing leaves no trace.
///
/// Seeking is no step: it only moves along the timeline. Ticks in the past replay the edits that were made at them,
/// until a new edit drops all later ticks. Undo and redo bring each state's timeline back with it.
class WorldHistory {
public:
    /// Takes no time: the World is built when it is first needed, and only then may the playfield be refused.
    explicit WorldHistory(PlayfieldPtr playfield);

    /// An edit that throws is taken back, however far it got, with the rest of its gesture. What it threw is passed on,
    /// unless that is Cancelled.
    void apply(const std::string& label, const Edit& edit, Gesture gesture = kNoGesture);
    /// Starts the step that the coming ticks belong to.
    void beginRun(const std::string& label);
    /// Returns what happened, which lasts until the next call of anything.
    std::span<const Event> tick();

    /// These three do nothing when they cannot.
    void undo();
    void redo();
    /// Goes back to where the run began. A run that was paused, edited and resumed began anew there, so the edits
    /// are kept; a second reset goes on to where the first run began. Options and circuits stay as they are now.
    void reset();

    /// Goes to a tick of the timeline, or to the nearest. If it is cancelled, the world stays where it was.
    void seek(std::uint64_t tick, const Progress& progress = {});
    void setTimelineBudget(std::size_t bytes);
    TimelineStatus timeline();

    PlayfieldPtr present();
    HistoryStatus status();
    /// The present, without taking a snapshot.
    const World& presentWorld() { return world(); }
    /// Builds the World ahead of need.
    void prepare() { world(); }

private:
    struct State {
        Moment mark;  ///< in now_, the playfield is null while world_ is ahead of any snapshot
        Moment firstStart;
        Moment latestStart;
        std::optional<std::uint64_t> revisionOfLastTick;
        Timeline::Line line;  ///< in now_, as of the last capture
    };
    /// The step in progress. It joins steps_ when the next begins, if it changed anything.
    struct OpenStep {
        std::string label;
        Gesture gesture;
        State before;
    };

    World& world();
    State captureState();
    void goTo(State state);
    void openStep(const std::string& label, Gesture gesture);
    bool openStepChangedAnything();
    void closeStep();
    void noteEdit();
    void logEdits();

    State now_;
    std::optional<World> world_;
    std::optional<OpenStep> open_;
    UndoHistory<State> steps_;
    Timeline timeline_;
    /// The state before the edits that are not in the timeline yet. All are logged at once, when they are over.
    std::optional<State> beforeEdits_;
    std::vector<Event> eventsBeforeEdits_;
    SnapshotPool snapshots_;
    std::uint64_t lastRevision_ = 0;
};

}  // namespace robugs
