#include "core/analysis/bench.h"

#include "core/analysis/nodes.h"
#include "core/base/chance.h"

namespace robugs {

TestBench::TestBench(DesignPtr design) : design_(std::move(design)) {
    think();
}

std::vector<int> TestBench::switches() const {
    const Netlist& netlist = design_->netlist();
    std::vector<int> nodes = netlist.inputPins;
    for (int node = 0; node < std::ssize(netlist.nodes); ++node)
        if (isSwitch(node)) nodes.push_back(node);
    return Variables(netlist, nodes).nodes();
}

bool TestBench::isSwitch(int node) const {
    const PartKind kind = design_->netlist().nodes[node].kind;
    return kind == PartKind::Input || info(kind).role == PartRole::Detector;
}

void TestBench::flip(int node) {
    const std::string name = variableName(design_->netlist(), node);
    if (switchedOn_.erase(name) == 0) switchedOn_.insert(name);
    think();
}

void TestBench::step() {
    memory_ = signals_.nextMemory;
    ++tick_;
    think();
}

void TestBench::reset() {
    memory_ = {};
    tick_ = 0;
    think();
}

void TestBench::changeDesign(DesignPtr design) {
    memory_ = carryMemory(memory_, *design_, *design);
    design_ = std::move(design);
    think();
}

void TestBench::think() {
    const Netlist& netlist = design_->netlist();
    signals_ = evaluate(netlist, memory_, [&](int node) {
        if (isSwitch(node)) return switchedOn_.contains(variableName(netlist, node));
        return (hashed(tick_, netlist.nodes[node].randomBit) & 1) != 0;
    });
}

}  // namespace robugs
