#include "core/host/turns.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <random>
#include <vector>

namespace robugs {
namespace {

constexpr int kProgressInTurn = 16;

struct Lockstep {
    std::atomic<bool> isOn = false;
    std::atomic<std::uint64_t> seedsGiven = 0;
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Turns*> workers;
};

Lockstep& lockstep() {
    static Lockstep shared;
    return shared;
}

Turns*& turnsOfThisThread() {
    thread_local Turns* turns = nullptr;
    return turns;
}

}  // namespace

void Turns::beginLockstep() {
    lockstep().isOn = true;
}

bool Turns::isLockstep() {
    return lockstep().isOn;
}

void Turns::giveToAll() {
    std::unique_lock lock(lockstep().mutex);
    const std::vector<Turns*> workers = lockstep().workers;
    lock.unlock();
    for (Turns* worker : workers)
        if (!worker->isPaused_) worker->give();
}

void Turns::noteProgress() {
    Turns* turns = turnsOfThisThread();
    if (turns != nullptr && ++turns->progress_ >= kProgressInTurn) turns->awaitNext();
}

Turns::Turns() : isInLockstep_(isLockstep()), state_(isInLockstep_ ? State::Working : State::Free) {
    if (!isInLockstep_) return;
    const std::scoped_lock lock(lockstep().mutex);
    lockstep().workers.push_back(this);
}

Turns::~Turns() {
    if (!isInLockstep_) return;
    const std::scoped_lock lock(lockstep().mutex);
    std::erase(lockstep().workers, this);
}

bool Turns::areTaken() const {
    if (!isInLockstep_) return false;
    const std::scoped_lock lock(lockstep().mutex);
    return state_ != State::Free;
}

void Turns::awaitNext() {
    if (!isInLockstep_) return;
    turnsOfThisThread() = this;
    progress_ = 0;
    std::unique_lock lock(lockstep().mutex);
    if (state_ == State::Free) return;
    state_ = State::Waiting;
    lockstep().changed.notify_all();
    lockstep().changed.wait(lock, [this] { return state_ != State::Waiting; });
}

void Turns::leave() {
    turnsOfThisThread() = nullptr;
    release();
}

void Turns::give() {
    std::unique_lock lock(lockstep().mutex);
    const auto hasStopped = [this] { return state_ != State::Working; };
    lockstep().changed.wait(lock, hasStopped);  // it may still be starting
    if (state_ == State::Free) return;
    state_ = State::Working;
    lockstep().changed.notify_all();
    lockstep().changed.wait(lock, hasStopped);
}

void Turns::release() {
    if (!isInLockstep_) return;
    const std::scoped_lock lock(lockstep().mutex);
    state_ = State::Free;
    lockstep().changed.notify_all();
}

std::uint64_t freshSeed() {
    if (Turns::isLockstep()) return ++lockstep().seedsGiven;
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace robugs
