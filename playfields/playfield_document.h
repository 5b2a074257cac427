#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <cstdint>
#include <memory>

#include "core/history/frame.h"
#include "ui/document.h"

namespace robugs {

class Simulation;

/// An open playfield: a world on a thread of its own, its history, and the newest frame of it.
/// Commands return at once and land between ticks, in order; `frameChanged` follows.
/// Ticks are undoable but are not edits, so a world that was only watched is not modified.
class PlayfieldDocument : public Document {
    Q_OBJECT

public:
    enum class CircuitScope : std::uint8_t { OneRobug, WholeSpecies };

    /// Returns at once, paused, with `playfield` as its first frame.
    explicit PlayfieldDocument(Playfield playfield);
    ~PlayfieldDocument() override;

    /// The newest frame. Both references last until the next `frameChanged`; copy `frame().playfield` to keep it.
    const Frame& frame() const { return frame_; }
    const Playfield& playfield() const { return *frame_.playfield; }
    /// Waits until `frame()` includes every command given so far, which may take as long as a tick.
    void settle();

    bool isRunning() const { return isRunning_; }
    void run();
    void pause();
    void runOrPause() { isRunning_ ? pause() : run(); }
    /// Pauses, and makes one tick.
    void step();
    /// Pauses, and goes back to where the run began. It can be undone.
    void reset();
    /// Ticks per second, or kFlatOut.
    double speed() const { return speed_; }
    void setSpeed(double ticksPerSecond);

    /// The one way to change the world. An edit that changes nothing leaves no undo step; one that throws is `refused`.
    void apply(const QString& label, Edit edit, Gesture gesture = kNoGesture);
    /// The same, but waits for the edit and returns its answer; an empty one if it was refused.
    template <class Answer>
    Answer applyAndWait(const QString& label, std::function<Answer(World&)> edit, Gesture gesture = kNoGesture) {
        const auto answer = std::make_shared<Answer>();
        const auto answering = [edit = std::move(edit), listener = std::weak_ptr(answer)](World& world) {
            Answer given = edit(world);
            if (const auto place = listener.lock()) *place = std::move(given);
        };
        apply(label, answering, gesture);
        settle();
        return std::move(*answer);
    }
    /// Whether an edit has been given that `frame()` does not yet include.
    bool hasPendingEdits() const { return frame_.commandsDone < lastEditCommand_; }
    Gesture newGesture() { return ++lastGesture_; }
    /// Gives `design` to one robug, or to every robug of `species`, which is the one that it had before this change.
    /// The second works even when `robug` is dead.
    void changeCircuit(RobugId robug, Species species, DesignPtr design, CircuitScope scope);
    /// While a robug is lifted out, captures are completed by the edit that puts it back. Empty when none is.
    void setLooseEnd(Edit putBack) { looseEnd_ = std::move(putBack); }

    /// Cells that every view lights up, until others are given. They are no part of the world.
    const std::vector<Point>& highlightedCells() const { return highlightedCells_; }
    void setHighlightedCells(std::vector<Point> cells);

    QString extension() const override { return QStringLiteral("pf"); }
    Capture capture() override;
    bool isModified() const override;
    QString undoText() const override;
    QString redoText() const override;
    /// These two pause, since the next tick would leave nothing to redo.
    void undo() override;
    void redo() override;

Q_SIGNALS:
    /// At most about sixty times a second, and never while nothing happens.
    void frameChanged();
    void highlightedCellsChanged();
    /// `isRunning` or `speed` changed.
    void paceChanged();
    /// An undo, a redo or a reset is about to replace the world.
    void aboutToRewind();
    /// A run or a step is about to begin, from a state that Reset may come back to.
    void aboutToRun();
    /// Plain text that says why an edit or a tick failed.
    void refused(const QString& why);
    /// From the simulation's thread.
    void frameWaiting(QPrivateSignal);

protected:
    QString contentName() const override;
    std::uint64_t revision() const override { return frame_.history.revision; }

private:
    void scheduleFrame();
    void show(Frame frame);
    void setRunning(bool running);
    void rewind(void (Simulation::*command)());

    Frame frame_;
    bool isRunning_ = false;
    double speed_;
    Gesture lastGesture_ = kNoGesture;
    std::uint64_t lastEditCommand_ = 0;
    Edit looseEnd_;
    std::vector<Point> highlightedCells_;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
    std::unique_ptr<Simulation> simulation_;  // last, so that its thread ends first
};

}  // namespace robugs
