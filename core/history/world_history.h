#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/history/frame.h"
#include "core/history/snapshots.h"
#include "core/history/undo_history.h"
#include "core/world/world.h"

namespace robugs {

/// A world with undo. Every edit and every tick of a playfield that is open passes through here.
///
/// An undo step is a gesture or a run. The ticks that follow an edit in mid-run belong to the edit's step, so that
/// Undo takes back the last thing that the user did. A step that changes nothing leaves no trace.
class WorldHistory {
public:
    /// Takes no time: the World is built when it is first needed, and only then may the playfield be refused.
    explicit WorldHistory(PlayfieldPtr playfield);

    /// An edit that throws Cancelled is taken back, however far it got, with the rest of its gesture.
    void apply(const std::string& label, const Edit& edit, Gesture gesture = kNoGesture);
    /// Starts the step that the coming ticks belong to.
    void beginRun(const std::string& label);
    /// Returns what happened, which lasts until the next call of anything.
    std::span<const Event> tick();

    /// These three do nothing when they cannot.
    void undo();
    void redo();
    /// Goes back to where the run began. A run that was paused, edited and resumed began anew there, so the edits
    /// are kept; a second reset goes on to where the first run began.
    void reset();

    PlayfieldPtr present();
    HistoryStatus status();
    /// Builds the World ahead of need.
    void prepare() { world(); }

private:
    struct Mark {
        PlayfieldPtr playfield;
        std::uint64_t revision = 0;
    };
    struct State {
        Mark mark;  ///< in now_, the playfield is null while world_ is ahead of any snapshot
        Mark firstStart;
        Mark latestStart;
        std::optional<std::uint64_t> revisionOfLastTick;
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

    State now_;
    std::optional<World> world_;
    std::optional<OpenStep> open_;
    UndoHistory<State> steps_;
    SnapshotPool snapshots_;
    std::uint64_t lastRevision_ = 0;
};

}  // namespace robugs
