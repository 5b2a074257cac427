#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/circuit/design.h"
#include "core/circuit/signals.h"

namespace robugs {

/// A circuit that runs without a world. Its detectors and input pins are switches, which start off.
class TestBench {
public:
    explicit TestBench(DesignPtr design);

    const DesignPtr& design() const { return design_; }
    std::uint64_t tick() const { return tick_; }
    const Memory& memory() const { return memory_; }
    /// For each node, in the coming tick.
    const std::vector<bool>& values() const { return signals_.values; }

    /// One node for each switch. Detectors of one kind and facing share theirs.
    std::vector<int> switches() const;
    bool isSwitch(int node) const;
    void flip(int node);

    void step();
    /// Back to tick 0, without memory. The switches stay, and the coins will fall as they did before.
    void reset();
    /// Keeps the memory and the switches of all parts that are still there.
    void changeDesign(DesignPtr design);

private:
    void think();

    DesignPtr design_;
    std::uint64_t tick_ = 0;
    Memory memory_;
    std::set<std::string> switchedOn_;  // by variableName
    Signals signals_;
};

}  // namespace robugs
