#pragma once

#include <QObject>
#include <QTimer>
#include <deque>

#include "core/analysis/bench.h"

namespace robugs {

/// A document's circuit on the test bench, with its clock and its latest ticks.
class CircuitBench : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t kTicksKept = 256;

    CircuitBench(const Circuit& circuit, QObject* parent);

    const TestBench& now() const { return ticks_[cursor_]; }
    /// Oldest first. Those after `now` are dropped as soon as anything else happens.
    const std::deque<TestBench>& ticks() const { return ticks_; }
    bool isRunning() const { return clock_.isActive(); }

    /// False, with nothing changed, unless the part is a detector or an input pin.
    bool flip(std::string_view part);
    void step();
    void setRunning(bool runs);
    void reset();
    /// Pauses at the nearest tick that is kept.
    void goTo(std::uint64_t tick);
    void changeCircuit(const Circuit& circuit);

Q_SIGNALS:
    void changed();

private:
    TestBench& branch();

    std::deque<TestBench> ticks_;
    std::size_t cursor_ = 0;
    QTimer clock_;
};

}  // namespace robugs
