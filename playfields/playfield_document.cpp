#include "playfields/playfield_document.h"

#include <utility>

#include "core/files/files.h"
#include "core/history/recording.h"
#include "core/history/simulation.h"
#include "core/world/world.h"
#include "playfields/field_overlays.h"
#include "playfields/transport.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMillisecondsBetweenFrames = 15;
constexpr std::chrono::milliseconds kShiftWithoutThread{10};

/// Names the edits that are in the frame's playfield, without those that lie ahead of it.
std::uint64_t revisionShown(const Frame& frame) {
    const std::uint64_t tick = frame.playfield->tick;
    return tick < frame.timeline.newestTick ? frame.timeline.recording->revisionAt(tick) : frame.history.revision;
}

}  // namespace

PlayfieldDocument::PlayfieldDocument(Playfield playfield) : PlayfieldDocument(prepare(std::move(playfield))) {}

FieldIndexPtr PlayfieldDocument::prepare(Playfield playfield) {
    playfield.chronicle.switchOn();
    return std::make_shared<const FieldIndex>(std::make_shared<const Playfield>(std::move(playfield)));
}

PlayfieldDocument::PlayfieldDocument(const FieldIndexPtr& prepared)
    : overlays_(std::make_unique<FieldOverlays>(*this)) {
    frame_.playfield = prepared->sharedPlayfield();
    frame_.index = prepared;
    frame_.timeline.oldestTick = frame_.timeline.newestTick = frame_.playfield->tick;
    sinceFrame_.start();
    frameTimer_.setSingleShot(true);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, [this] {
        if (std::optional<Frame> frame = simulation_->takeFrame()) show(std::move(*frame));
        transport_->followSeek();
    });
    connect(this, &PlayfieldDocument::frameWaiting, this, &PlayfieldDocument::scheduleFrame, Qt::QueuedConnection);
    simulation_ = std::make_unique<Simulation>(prepared, [this] { Q_EMIT frameWaiting(QPrivateSignal()); });
    transport_ = std::make_unique<Transport>(*simulation_, frame_);
    if (simulation_->hasThread()) return;
    auto* standIn = new QTimer(this);
    connect(standIn, &QTimer::timeout, this, [this] { simulation_->workFor(kShiftWithoutThread); });
    standIn->start(kShiftWithoutThread);
}

PlayfieldDocument::~PlayfieldDocument() = default;

void PlayfieldDocument::settle() {
    if (transport_->seekProgress()) transport_->cancelSeek();
    if (transport_->isRunning() || !isSettled()) show(simulation_->awaitFrame());
}

void PlayfieldDocument::whenSettled(const QObject* receiver, const std::function<void()>& then) {
    waiters_.push_back({simulation_->commandsGiven(), receiver, then});
    callWaiters();
}

void PlayfieldDocument::undo() {
    transport_->rewind(&Simulation::undo);
}

void PlayfieldDocument::redo() {
    transport_->rewind(&Simulation::redo);
}

void PlayfieldDocument::apply(const QString& label, Edit edit, Gesture gesture) {
    if (transport_->seekProgress()) transport_->cancelSeek();  // the edit was meant for the tick that is shown
    simulation_->apply(label.toStdString(), std::move(edit), gesture);
    lastEditCommand_ = simulation_->commandsGiven();
}

Document::Capture PlayfieldDocument::capture() {
    if (!isSettled()) settle();
    const auto text = [playfield = frame_.playfield, looseEnd = looseEnd_](const Progress& progress) {
        if (!looseEnd) return fileText(*playfield, progress);
        World whole(*playfield);
        looseEnd(whole);
        return fileText(whole.snapshot(), progress);
    };
    return {revisionShown(frame_), text, revisionShown(frame_) != revision()};
}

bool PlayfieldDocument::isModified() const {
    return hasPendingEdits() || Document::isModified();
}

QString PlayfieldDocument::undoText() const {
    return translated(frame_.history.undoLabel);
}

QString PlayfieldDocument::redoText() const {
    return translated(frame_.history.redoLabel);
}

QString PlayfieldDocument::contentName() const {
    return toQString(playfield().name);
}

bool PlayfieldDocument::isSettled() const {
    return frame_.commandsDone == simulation_->commandsGiven();
}

void PlayfieldDocument::callWaiters() {
    while (!waiters_.empty() && waiters_.front().command <= frame_.commandsDone) {
        const Waiter waiter = std::move(waiters_.front());
        waiters_.pop_front();
        if (waiter.receiver) waiter.then();
    }
}

void PlayfieldDocument::scheduleFrame() {
    if (frameTimer_.isActive()) return;
    frameTimer_.start(static_cast<int>(std::max<qint64>(0, kMillisecondsBetweenFrames - sinceFrame_.elapsed())));
}

void PlayfieldDocument::show(Frame frame) {
    sinceFrame_.restart();
    const bool isNews = hasPendingEdits() || frame.history != frame_.history ||
                        revisionShown(frame) != revisionShown(frame_) || frame.playfield->name != playfield().name;
    const std::vector<std::string> refusals = frame.refusals;
    frame_ = std::move(frame);
    // A tick that failed has paused the run by itself.
    if (isSettled()) transport_->setRunning(frame_.isRunning);
    transport_->followSeek();
    Q_EMIT frameChanged();
    callWaiters();
    if (isNews) Q_EMIT statusChanged();
    for (const std::string& why : refusals) Q_EMIT refused(toQString(why));
}

}  // namespace robugs
