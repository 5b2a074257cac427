#pragma once

#include <cstdint>

namespace robugs {

/// Makes a program with threads repeatable, for tests. In lockstep a worker runs only in its turn, while the thread
/// that gave the turn waits. Otherwise none of this holds anyone up.
class Turns {
public:
    /// For the workers that are made from now on.
    static void beginLockstep();
    static bool isLockstep();
    /// One turn to each worker that is not paused, oldest first.
    static void giveToAll();
    /// Long work calls this, so that a turn ends after a set amount of it.
    static void noteProgress();

    Turns();
    Turns(const Turns&) = delete;
    Turns& operator=(const Turns&) = delete;
    ~Turns();

    /// Whether the worker goes by turns.
    bool areTaken() const;

    /// For the worker: ends its turn, if it has one, and waits for the next.
    void awaitNext();
    /// For the worker, as the last thing that it does.
    void leave();

    /// Returns when the turn is over.
    void give();
    void setPaused(bool isPaused) { isPaused_ = isPaused; }
    /// Lets the worker run freely, as it must before anyone waits for its end.
    void release();

private:
    enum class State : std::uint8_t { Free, Working, Waiting };

    const bool isInLockstep_;
    State state_;
    bool isPaused_ = false;
    int progress_ = 0;
};

/// Another each time, but in lockstep the same ones in every run.
std::uint64_t freshSeed();

}  // namespace robugs
