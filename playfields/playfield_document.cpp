#include "playfields/playfield_document.h"

#include <QPainter>
#include <future>
#include <utility>

#include "core/files/files.h"
#include "core/history/recording.h"
#include "core/history/simulation.h"
#include "core/world/world.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kMillisecondsBetweenFrames = 15;

/// Names the edits that are in the frame's playfield, without those that lie ahead of it.
std::uint64_t revisionShown(const Frame& frame) {
    const std::uint64_t tick = frame.playfield->tick;
    return tick < frame.timeline.newestTick ? frame.timeline.recording->revisionAt(tick) : frame.history.revision;
}

}  // namespace

PlayfieldDocument::PlayfieldDocument(Playfield playfield) : speed_(kDefaultSpeed) {
    playfield.chronicle.switchOn();
    frame_.playfield = std::make_shared<const Playfield>(std::move(playfield));
    frame_.index = std::make_shared<const FieldIndex>(frame_.playfield);
    frame_.timeline.oldestTick = frame_.timeline.newestTick = frame_.playfield->tick;
    sinceFrame_.start();
    frameTimer_.setSingleShot(true);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, [this] {
        if (std::optional<Frame> frame = simulation_->takeFrame()) show(std::move(*frame));
        followSeek();
    });
    connect(this, &PlayfieldDocument::frameWaiting, this, &PlayfieldDocument::scheduleFrame, Qt::QueuedConnection);
    simulation_ = std::make_unique<Simulation>(frame_.playfield, [this] { Q_EMIT frameWaiting(QPrivateSignal()); });
}

PlayfieldDocument::~PlayfieldDocument() = default;

void PlayfieldDocument::settle() {
    if (seekProgress_) cancelSeek();
    if (isRunning_ || !isSettled()) show(simulation_->awaitFrame());
}

void PlayfieldDocument::whenSettled(const QObject* receiver, std::function<void()> then) {
    waiters_.push_back({simulation_->commandsGiven(), receiver, std::move(then)});
    callWaiters();
}

void PlayfieldDocument::echo(Sketch sketch) {
    if (!hasPendingEdits()) return;
    echoes_.push_back({lastEditCommand_, std::move(sketch)});
    Q_EMIT echoesChanged();
}

void PlayfieldDocument::paintEchoes(QPainter& painter, const Viewport& viewport) const {
    for (const Echo& pending : echoes_) {
        painter.save();
        pending.sketch(painter, viewport);
        painter.restore();
    }
}

void PlayfieldDocument::run() {
    if (isRunning_) return;
    Q_EMIT aboutToRun();
    simulation_->run();
    setRunning(true);
}

void PlayfieldDocument::pause() {
    simulation_->pause();
    setRunning(false);
}

void PlayfieldDocument::step() {
    Q_EMIT aboutToRun();
    simulation_->step();
    setRunning(false);
}

void PlayfieldDocument::reset() {
    rewind(&Simulation::reset);
}

void PlayfieldDocument::undo() {
    rewind(&Simulation::undo);
}

void PlayfieldDocument::redo() {
    rewind(&Simulation::redo);
}

void PlayfieldDocument::seek(std::uint64_t tick) {
    Q_EMIT aboutToRewind();
    seekGoal_ = tick;
    simulation_->seek(tick);
    setRunning(false);
}

void PlayfieldDocument::stepBack() {
    seekGoal_ = std::max<std::uint64_t>(seekProgress_ ? seekGoal_ : playfield().tick, 1) - 1;
    rewind(&Simulation::stepBack);
}

void PlayfieldDocument::cancelSeek() {
    simulation_->cancelSeeks();
}

void PlayfieldDocument::followSeek() {
    if (std::exchange(seekProgress_, simulation_->seekProgress()) != seekProgress_) Q_EMIT seekProgressChanged();
}

void PlayfieldDocument::setTimelineBudget(std::size_t bytes) {
    if (std::exchange(timelineBudget_, bytes) != bytes) simulation_->setTimelineBudget(bytes);
}

void PlayfieldDocument::setPauseConditions(const QObject* owner, std::vector<PauseCondition> conditions) {
    const auto [entry, isNew] = pauseConditions_.try_emplace(owner);
    if (isNew) {
        connect(owner, &QObject::destroyed, this, [this, owner] {
            setPauseConditions(owner, {});
            pauseConditions_.erase(owner);
        });
    }
    if (std::exchange(entry->second, std::move(conditions)) == entry->second) return;
    std::vector<PauseCondition> all;
    for (const auto& [giver, given] : pauseConditions_) all.insert(all.end(), given.begin(), given.end());
    simulation_->setPauseConditions(std::move(all));
}

void PlayfieldDocument::setSpeed(double ticksPerSecond) {
    if (ticksPerSecond == speed_) return;
    speed_ = ticksPerSecond;
    simulation_->setSpeed(speed_);
    Q_EMIT paceChanged();
}

void PlayfieldDocument::apply(const QString& label, Edit edit, Gesture gesture) {
    if (seekProgress_) cancelSeek();  // the edit was meant for the tick that is shown
    simulation_->apply(label.toStdString(), std::move(edit), gesture);
    lastEditCommand_ = simulation_->commandsGiven();
}

void PlayfieldDocument::setHighlightedCells(std::vector<Point> cells) {
    if (std::exchange(highlightedCells_, std::move(cells)) != highlightedCells_) Q_EMIT highlightedCellsChanged();
}

std::function<void(const Progress&)> PlayfieldDocument::catchUpJob() {
    if (isSettled()) return {};
    const auto settled = std::make_shared<std::promise<void>>();
    whenSettled(this, [settled] { settled->set_value(); });
    return [future = settled->get_future().share()](const Progress& progress) {
        while (future.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) report(progress, 0);
    };
}

Document::Capture PlayfieldDocument::capture() {
    if (!isSettled()) settle();
    return {revisionShown(frame_), [playfield = frame_.playfield, looseEnd = looseEnd_](const Progress& progress) {
                if (!looseEnd) return fileText(*playfield, progress);
                World whole(*playfield);
                looseEnd(whole);
                return fileText(whole.snapshot(), progress);
            }};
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
    const bool isNews =
        hasPendingEdits() || frame.history != frame_.history || frame.playfield->name != playfield().name;
    const std::vector<std::string> refusals = frame.refusals;
    frame_ = std::move(frame);
    // A tick that failed has paused the run by itself.
    if (isSettled()) setRunning(frame_.isRunning);
    if (std::erase_if(echoes_, [this](const Echo& old) { return old.command <= frame_.commandsDone; }) > 0)
        Q_EMIT echoesChanged();
    followSeek();
    Q_EMIT frameChanged();
    callWaiters();
    if (isNews) Q_EMIT statusChanged();
    for (const std::string& why : refusals) Q_EMIT refused(toQString(why));
}

void PlayfieldDocument::setRunning(bool running) {
    if (std::exchange(isRunning_, running) != running) Q_EMIT paceChanged();
}

void PlayfieldDocument::rewind(void (Simulation::*command)()) {
    Q_EMIT aboutToRewind();
    (simulation_.get()->*command)();
    setRunning(false);
}

}  // namespace robugs
