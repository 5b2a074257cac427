#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>

#include "core/history/field_index.h"
#include "core/history/frame.h"
#include "ui/document.h"

class QPainter;

namespace robugs {

class Simulation;
class Viewport;

/// An open playfield: a world on a thread of its own, its history, and the newest frame of it.
/// Commands return at once and land between ticks, in order; `frameChanged` follows.
/// Ticks are undoable but are not edits, so a world that was only watched is not modified.
class PlayfieldDocument : public Document {
    Q_OBJECT

public:
    using Sketch = std::function<void(QPainter&, const Viewport&)>;

    /// Returns at once, paused, with `playfield` as its first frame.
    explicit PlayfieldDocument(Playfield playfield);
    ~PlayfieldDocument() override;

    /// The newest frame. These references last until the next `frameChanged`; copy `frame().playfield` to keep it.
    const Frame& frame() const { return frame_; }
    const Playfield& playfield() const { return *frame_.playfield; }
    const FieldIndex& index() const { return *frame_.index; }
    /// Waits until `frame()` includes every command given so far, which in a large world may take seconds.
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

    /// The one way to change the world. An edit that changes nothing leaves no undo step; one that throws is `refused`.
    void apply(const QString& label, Edit edit, Gesture gesture = kNoGesture);
    /// The same, and once `frame()` includes the edit, calls `then` with its answer, unless `receiver` is gone.
    /// The answer is an empty one if the edit was refused.
    template <class Answer>
    void applyThen(const QString& label, std::function<Answer(World&)> edit, const QObject* receiver,
                   std::function<void(Answer)> then, Gesture gesture = kNoGesture) {
        const auto answer = std::make_shared<Answer>();
        apply(label, [edit = std::move(edit), answer](World& world) { *answer = edit(world); }, gesture);
        whenSettled(receiver, [then = std::move(then), answer] { then(std::move(*answer)); });
    }
    /// Calls `then` as soon as `frame()` includes every command given so far, unless `receiver` is gone by then.
    void whenSettled(const QObject* receiver, std::function<void()> then);
    /// Has every view show a sketch of the last edit until `frame()` includes it, which in a large world takes a while.
    void echo(Sketch sketch);
    void paintEchoes(QPainter& painter, const Viewport& viewport) const;
    /// Whether an edit has been given that `frame()` does not yet include.
    bool hasPendingEdits() const { return frame_.commandsDone < lastEditCommand_; }
    Gesture newGesture() { return ++lastGesture_; }
    /// While a robug is lifted out, captures are completed by the edit that puts it back. Empty when none is.
    void setLooseEnd(Edit putBack) { looseEnd_ = std::move(putBack); }

    /// Cells that every view lights up, until others are given. They are no part of the world.
    const std::vector<Point>& highlightedCells() const { return highlightedCells_; }
    void setHighlightedCells(std::vector<Point> cells);

    QString extension() const override { return QStringLiteral("pf"); }
    std::function<void(const Progress&)> catchUpJob() override;
    /// Of the tick that is shown. Edits that lie ahead are not in it, so saving it leaves the document modified.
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
    void echoesChanged();
    void seekProgressChanged();
    /// `isRunning` or `speed` changed.
    void paceChanged();
    /// An undo, a redo, a reset or a seek is about to replace the world.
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
    struct Waiter {
        std::uint64_t command;
        QPointer<const QObject> receiver;
        std::function<void()> then;
    };
    struct Echo {
        std::uint64_t command;
        Sketch sketch;
    };

    bool isSettled() const;
    void callWaiters();
    void scheduleFrame();
    void show(Frame frame);
    void setRunning(bool running);
    void followSeek();
    void rewind(void (Simulation::*command)());

    Frame frame_;
    bool isRunning_ = false;
    double speed_;
    Gesture lastGesture_ = kNoGesture;
    std::uint64_t lastEditCommand_ = 0;
    Edit looseEnd_;
    std::vector<Point> highlightedCells_;
    std::deque<Waiter> waiters_;
    std::vector<Echo> echoes_;
    std::optional<double> seekProgress_;
    std::uint64_t seekGoal_ = 0;
    std::size_t timelineBudget_ = kDefaultTimelineBytes;
    std::map<const QObject*, std::vector<PauseCondition>> pauseConditions_;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
    std::unique_ptr<Simulation> simulation_;  // last, so that its thread ends first
};

}  // namespace robugs
