#include "core/history/simulation.h"

#include <algorithm>
#include <exception>
#include <new>
#include <system_error>
#include <utility>

#include "core/base/phrases.h"
#include "core/history/field_index.h"
#include "core/host/system.h"

namespace robugs {
namespace {

/// A run ticks for this many times as long as a frame took, before it makes the next.
constexpr int kTickingPerFrameCost = 4;
/// Past this many events, those of earlier ticks make way.
constexpr std::size_t kEventsWorthShowing = 4096;

}  // namespace

Simulation::Simulation(PlayfieldPtr playfield, std::function<void()> frameReady)
    : Simulation(std::make_shared<const FieldIndex>(std::move(playfield)), std::move(frameReady)) {}

Simulation::Simulation(const FieldIndexPtr& index, std::function<void()> frameReady)
    : frameReady_(std::move(frameReady)),
      seen_{.playfield = index->sharedPlayfield(),
            .index = index,
            .timeline = {index->playfield().tick, index->playfield().tick}},
      history_(seen_.playfield) {
    try {
        thread_ = std::thread([this] { work(); });
    } catch (const std::system_error&) {
        hasThread_ = false;
        turns_.release();
    }
}

Simulation::~Simulation() {
    cancelSeeks();
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    wake_.notify_one();
    turns_.release();
    if (hasThread_) thread_.join();
}

void Simulation::workFor(std::chrono::milliseconds longest) {
    const Clock::time_point end = Clock::now() + longest;
    do {
        workOnce();
    } while (isRunning_ && pacer_.nextTick() <= Clock::now() && Clock::now() < end);
}

void Simulation::apply(std::string label, Edit edit, Gesture gesture) {
    give([this, label = std::move(label), edit = std::move(edit), gesture] {
        shouldPrepare_ = true;  // an edit that is taken back takes the World with it
        history_.apply(label, edit, gesture);
        pauseIfAsked({});
    });
}

void Simulation::run() {
    give([this] {
        if (!isRunning_) beginRun(std::nullopt);
    });
}

void Simulation::runTo(std::uint64_t tick) {
    give([this, tick] {
        isRunning_ = false;
        if (const std::uint64_t now = history_.presentWorld().tick(); now < tick) beginRun(RunGoal{now, tick});
    });
}

void Simulation::pause() {
    give([this] { isRunning_ = false; });
}

void Simulation::setSpeed(double ticksPerSecond) {
    give([this, ticksPerSecond] {
        speed_ = ticksPerSecond;
        if (!goal_) pacer_.setSpeed(speed_, Clock::now());
    });
}

void Simulation::step() {
    give([this] {
        isRunning_ = false;
        history_.beginRun(std::string(phrase("Step")));
        tick();
    });
}

void Simulation::undo() {
    giveRewind(&WorldHistory::undo);
}

void Simulation::redo() {
    giveRewind(&WorldHistory::redo);
}

void Simulation::reset() {
    giveRewind(&WorldHistory::reset);
}

void Simulation::seek(std::uint64_t tick) {
    giveSeek(tick);
}

void Simulation::stepBack() {
    giveSeek(std::nullopt);
}

void Simulation::setTimelineBudget(std::size_t bytes) {
    give([this, bytes] { history_.setTimelineBudget(bytes); });
}

void Simulation::setPauseConditions(std::vector<PauseCondition> conditions) {
    give([this, conditions = std::move(conditions)] { watch_.setConditions(conditions, history_.presentWorld()); });
}

std::uint64_t Simulation::commandsGiven() const {
    const std::scoped_lock lock(mutex_);
    return commandsGiven_;
}

std::optional<Frame> Simulation::takeFrame() {
    const std::scoped_lock lock(mutex_);
    wake_.notify_one();
    return std::exchange(ready_, std::nullopt);
}

Frame Simulation::awaitFrame() {
    std::unique_lock lock(mutex_);
    while (!ready_ || ready_->commandsDone != commandsGiven_) {
        isAwaited_ = true;
        wake_.notify_one();
        if (turns_.areTaken() || !hasThread_) {
            lock.unlock();
            if (hasThread_)
                turns_.give();
            else
                workOnce();
            lock.lock();
        } else {
            published_.wait(lock);
        }
    }
    Frame frame = std::move(*ready_);
    ready_.reset();
    wake_.notify_one();
    return frame;
}

void Simulation::give(Command command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    ++commandsGiven_;
    wake_.notify_one();
}

/// Without a tick, goes one before where the last seek was bound.
void Simulation::giveSeek(std::optional<std::uint64_t> tick) {
    give([this, tick, ticket = seeks_.issue(commandsGiven())] {
        isRunning_ = false;
        pausedBy_.reset();
        events_.clear();
        const std::uint64_t from = std::exchange(supersededGoal_, std::nullopt).value_or(history_.present()->tick);
        const std::uint64_t goal = tick.value_or(std::max<std::uint64_t>(from, 1) - 1);
        const auto seek = [&](const Progress& progress) { history_.seek(goal, progress); };
        if (seeks_.perform(*ticket, seek, frameReady_) == SeekControl::Fate::Superseded)
            supersededGoal_ = std::min(goal, history_.timeline().newestTick);
    });
}

void Simulation::giveRewind(void (WorldHistory::*rewind)()) {
    cancelSeeks();
    give([this, rewind] {
        pausedBy_.reset();
        isRunning_ = false;
        shouldPrepare_ = true;
        events_.clear();
        (history_.*rewind)();
    });
}

void Simulation::work() {
    system::lowerThreadPriority();  // a large world keeps every core busy, and the window must not queue for one
    while (workOnce()) {
    }
}

/// False when it is time to end.
bool Simulation::workOnce() {
    std::vector<Command> commands;
    bool isFrameWanted = false;
    if (!waitForWork(commands, isFrameWanted)) return false;
    for (const Command& command : commands) {
        attempt(command);
        ++commandsDone_;
        frameDue_ = Clock::time_point();
    }
    const Clock::time_point now = Clock::now();
    if (isFrameWanted && frameDue_ && *frameDue_ <= now) publish();
    if (isRunning_ && pacer_.nextTick() <= now) {
        attempt([this] { tick(); });
    } else if (commands.empty() && std::exchange(shouldPrepare_, false)) {
        attempt([this] { history_.prepare(); });
    }
    return true;
}

/// Sleeps until there are commands, or a tick or a frame is due. False when it is time to end.
bool Simulation::waitForWork(std::vector<Command>& commands, bool& isFrameWanted) {
    turns_.awaitNext();
    std::unique_lock lock(mutex_);
    while (hasThread_ && !turns_.areTaken() && !isEnding_ && !isAwaited_ && !shouldPrepare_ && commands_.empty()) {
        constexpr Clock::time_point never = Clock::time_point::max();
        const Clock::time_point due =
            std::min(isRunning_ ? pacer_.nextTick() : never, ready_ ? never : frameDue_.value_or(never));
        if (due <= Clock::now()) break;
        if (due == never)
            wake_.wait(lock);
        else
            wake_.wait_until(lock, due);
    }
    commands.swap(commands_);
    if (isAwaited_) frameDue_ = Clock::time_point();
    isFrameWanted = std::exchange(isAwaited_, false) || !ready_;
    return !isEnding_;
}

bool Simulation::attempt(const Command& command) {
    try {
        command();
        return true;
    } catch (const std::bad_alloc&) {
        refusals_.emplace_back(say("There is not enough memory."));
    } catch (const std::exception& error) {
        refusals_.emplace_back(error.what());
    }
    frameDue_ = Clock::time_point();
    return false;
}

void Simulation::beginRun(std::optional<RunGoal> goal) {
    history_.beginRun(std::string(phrase("Run")));
    watch_.restart(history_.presentWorld());
    goal_ = goal;
    pacer_.setSpeed(goal ? kFlatOut : speed_, Clock::now());
    pacer_.start(Clock::now());
    isRunning_ = true;
}

void Simulation::tick() {
    // A tick that throws leaves the run paused.
    const bool wasRunning = std::exchange(isRunning_, false);
    const std::span<const Event> happened = history_.tick();
    isRunning_ = wasRunning;
    pausedBy_.reset();
    pauseIfAsked(happened);
    if (events_.size() > kEventsWorthShowing) events_.clear();
    events_.insert(events_.end(), happened.begin(), happened.end());
    pacer_.noteTick(Clock::now());
    if (!frameDue_) frameDue_ = nextFrameOfRun_;
}

void Simulation::pauseIfAsked(std::span<const Event> happened) {
    if (!isRunning_) return;
    pausedBy_ = watch_.check(history_.presentWorld(), happened);
    const bool hasArrived = goal_ && history_.presentWorld().tick() >= goal_->to;
    if (!pausedBy_ && !hasArrived) return;
    isRunning_ = false;
    frameDue_ = Clock::time_point();
}

void Simulation::look() {
    const PlayfieldPtr present = history_.present();
    seen_ = {.playfield = present,
             .index = present == seen_.playfield ? seen_.index : std::make_shared<const FieldIndex>(present),
             .history = history_.status(),
             .timeline = history_.timeline()};
}

void Simulation::publish() {
    const Clock::time_point start = Clock::now();
    // Without memory for a snapshot, the last one is shown again: somebody may be waiting, and must be told why.
    if (!attempt([this] { look(); })) isRunning_ = false;
    Frame frame{.playfield = seen_.playfield,
                .index = seen_.index,
                .events = std::exchange(events_, {}),
                .history = seen_.history,
                .timeline = seen_.timeline,
                .pausedBy = pausedBy_,
                .goal = isRunning_ ? goal_ : std::nullopt,
                .ticksPerSecond = isRunning_ ? pacer_.measuredSpeed() : 0,
                .refusals = std::exchange(refusals_, {}),
                .isRunning = isRunning_,
                .commandsDone = commandsDone_};
    const Clock::time_point end = Clock::now();
    nextFrameOfRun_ = end + (end - start) * kTickingPerFrameCost;
    frameDue_.reset();
    {
        const std::scoped_lock lock(mutex_);
        if (ready_) frame.refusals.insert(frame.refusals.begin(), ready_->refusals.begin(), ready_->refusals.end());
        ready_ = std::move(frame);
    }
    published_.notify_all();
    if (frameReady_) frameReady_();
}

}  // namespace robugs
