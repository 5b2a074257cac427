#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <cstdint>
#include <deque>
#include <memory>

#include "core/history/field_index.h"
#include "core/history/frame.h"
#include "ui/document.h"

namespace robugs {

class FieldOverlays;
class Simulation;
class Transport;

/// An open playfield: a world on a thread of its own, its history, and the newest frame of it.
/// Commands return at once and land between ticks, in order; `frameChanged` follows.
/// Ticks are undoable but are not edits, so a world that was only watched is not modified.
class PlayfieldDocument : public Document {
    Q_OBJECT

public:
    /// Returns at once, paused, with `playfield` as its first frame.
    explicit PlayfieldDocument(Playfield playfield);
    /// The same in two steps. Any thread may make the first, which reads every robug.
    static FieldIndexPtr prepare(Playfield playfield);
    explicit PlayfieldDocument(const FieldIndexPtr& prepared);
    ~PlayfieldDocument() override;

    /// The newest frame. These references last until the next `frameChanged`; copy `frame().playfield` to keep it.
    const Frame& frame() const { return frame_; }
    const Playfield& playfield() const { return *frame_.playfield; }
    const FieldIndex& index() const { return *frame_.index; }
    /// Waits until `frame()` includes every command given so far, which in a large world may take seconds.
    void settle();

    Transport& transport() const { return *transport_; }
    FieldOverlays& overlays() const { return *overlays_; }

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
    /// Whether an edit has been given that `frame()` does not yet include.
    bool hasPendingEdits() const { return frame_.commandsDone < lastEditCommand_; }
    Gesture newGesture() { return ++lastGesture_; }
    /// While a robug is lifted out, captures are completed by the edit that puts it back. Empty when none is.
    void setLooseEnd(Edit putBack) { looseEnd_ = std::move(putBack); }

    PlayfieldPtr sharedPlayfield() const override { return frame_.playfield; }
    bool isSettled() const override;
    void whenSettled(const QObject* receiver, const std::function<void()>& then) override;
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

    void callWaiters();
    void scheduleFrame();
    void show(Frame frame);

    Frame frame_;
    Gesture lastGesture_ = kNoGesture;
    std::uint64_t lastEditCommand_ = 0;
    Edit looseEnd_;
    std::deque<Waiter> waiters_;
    std::unique_ptr<FieldOverlays> overlays_;
    std::unique_ptr<Transport> transport_;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
    std::unique_ptr<Simulation> simulation_;  // last, so that its thread ends first
};

}  // namespace robugs
