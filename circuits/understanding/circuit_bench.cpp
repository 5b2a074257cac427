#include "circuits/understanding/circuit_bench.h"

#include <algorithm>

namespace robugs {

CircuitBench::CircuitBench(const Circuit& circuit, QObject* parent)
    : QObject(parent), ticks_{TestBench(makeDesign(circuit))} {
    constexpr int kMillisecondsPerTick = 250;
    clock_.setInterval(kMillisecondsPerTick);
    connect(&clock_, &QTimer::timeout, this, &CircuitBench::step);
}

bool CircuitBench::flip(std::string_view part) {
    const std::optional<int> node = now().design()->netlist().find(part);
    if (!node || !now().isSwitch(*node)) return false;
    branch().flip(*node);
    Q_EMIT changed();
    return true;
}

void CircuitBench::step() {
    TestBench next = branch();
    next.step();
    ticks_.push_back(std::move(next));
    if (ticks_.size() > kTicksKept) ticks_.pop_front();
    cursor_ = ticks_.size() - 1;
    Q_EMIT changed();
}

void CircuitBench::setRunning(bool runs) {
    if (runs)
        clock_.start();
    else
        clock_.stop();
    Q_EMIT changed();
}

void CircuitBench::reset() {
    branch().reset();
    ticks_.erase(ticks_.begin(), ticks_.end() - 1);
    cursor_ = 0;
    setRunning(false);
}

void CircuitBench::goTo(std::uint64_t tick) {
    const DesignPtr design = now().design();
    cursor_ = std::clamp(tick, ticks_.front().tick(), ticks_.back().tick()) - ticks_.front().tick();
    if (now().design() != design) branch().changeDesign(design);
    setRunning(false);
}

void CircuitBench::changeCircuit(const Circuit& circuit) {
    branch().changeDesign(makeDesign(circuit));
    Q_EMIT changed();
}

TestBench& CircuitBench::branch() {
    while (ticks_.size() > cursor_ + 1) ticks_.pop_back();
    return ticks_.back();
}

}  // namespace robugs
