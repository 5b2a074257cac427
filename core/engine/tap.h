#pragma once

#include "core/circuit/needs.h"

namespace robugs::engine {

struct State;

/// Looks at a world in each tick, just before its robugs sense it. It changes nothing.
class Tap {
public:
    /// Those of the detectors that it reads.
    Needs needs() const { return needs_; }
    bool hasSeenEnough() const { return hasSeenEnough_; }
    virtual void see(State& state) = 0;

protected:
    explicit Tap(Needs needs) : needs_(needs) {}
    ~Tap() = default;
    void endRun() { hasSeenEnough_ = true; }

private:
    Needs needs_;
    bool hasSeenEnough_ = false;
};

}  // namespace robugs::engine
