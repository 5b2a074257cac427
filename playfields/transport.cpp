#include "playfields/transport.h"

#include <utility>

#include "core/history/simulation.h"

namespace robugs {

Transport::Transport(Simulation& simulation, const Frame& shown)
    : simulation_(simulation), shown_(shown), speed_(kDefaultSpeed) {}

void Transport::run() {
    if (isRunning_) return;
    Q_EMIT aboutToRun();
    simulation_.run();
    setRunning(true);
}

void Transport::runTo(std::uint64_t tick) {
    if (tick <= shown_.timeline.newestTick) {
        seek(tick);
        return;
    }
    Q_EMIT aboutToRun();
    simulation_.runTo(tick);
    setRunning(true);
}

void Transport::pause() {
    simulation_.pause();
    setRunning(false);
}

void Transport::step() {
    Q_EMIT aboutToRun();
    simulation_.step();
    setRunning(false);
}

void Transport::reset() {
    rewind(&Simulation::reset);
}

void Transport::setSpeed(double ticksPerSecond) {
    if (ticksPerSecond == speed_) return;
    speed_ = ticksPerSecond;
    simulation_.setSpeed(speed_);
    Q_EMIT paceChanged();
}

void Transport::seek(std::uint64_t tick) {
    Q_EMIT aboutToRewind();
    seekGoal_ = tick;
    simulation_.seek(tick);
    setRunning(false);
}

void Transport::stepBack() {
    seekGoal_ = std::max<std::uint64_t>(seekProgress_ ? seekGoal_ : shown_.playfield->tick, 1) - 1;
    rewind(&Simulation::stepBack);
}

void Transport::cancelSeek() {
    simulation_.cancelSeeks();
}

void Transport::setTimelineBudget(std::size_t bytes) {
    if (std::exchange(timelineBudget_, bytes) != bytes) simulation_.setTimelineBudget(bytes);
}

void Transport::setPauseConditions(const QObject* owner, std::vector<PauseCondition> conditions) {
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
    simulation_.setPauseConditions(std::move(all));
}

void Transport::setRunning(bool running) {
    if (std::exchange(isRunning_, running) != running) Q_EMIT paceChanged();
}

void Transport::followSeek() {
    if (std::exchange(seekProgress_, simulation_.seekProgress()) != seekProgress_) Q_EMIT seekProgressChanged();
}

void Transport::rewind(void (Simulation::*command)()) {
    Q_EMIT aboutToRewind();
    (simulation_.*command)();
    setRunning(false);
}

}  // namespace robugs
