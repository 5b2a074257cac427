#include "core/analysis/cause.h"

#include <algorithm>

namespace robugs {
namespace {

/// One tick with its loops unrolled: a step for each value that any node takes, each after the steps that it reads.
class UnrolledTick {
public:
    UnrolledTick(const Netlist& netlist, const Memory& memory, const std::vector<bool>& values)
        : netlist_(netlist), newest_(netlist.nodes.size(), Netlist::kNone) {
        for (int node = 0; node < std::ssize(netlist.nodes); ++node) {
            const Netlist::Node& part = netlist.nodes[node];
            // What is there makes a better reason than what is not, and the world a better one than memory.
            if (part.memoryBit != Netlist::kNone)
                add({.node = node, .weight = 4, .value = memory.test(part.memoryBit), .isGround = true});
            else if (part.kind == PartKind::On)
                add({.node = node, .value = true});
            else if (info(part.kind).inputs == 0)
                add({.node = node, .weight = values[node] ? 2 : 3, .value = values[node], .isGround = true});
        }
        propagate(netlist, newest_, [&](int gate, bool /*isLast*/) {
            steps_.push_back(stepOf(gate));
            return static_cast<int>(steps_.size() - 1);
        });
    }

    Cause trace(int node) {
        if (!info(netlist_.nodes[node].kind).hasOutput()) add({.node = node, .reads = {feeder(node, 0), kUnread}});
        Cause cause{{}, std::vector<bool>(newest_.size()), std::vector<std::array<bool, 2>>(newest_.size())};
        std::vector<bool> needed(steps_.size());
        needed[newest_[node]] = true;
        for (int index = newest_[node]; index >= 0; --index) {
            if (!needed[index]) continue;
            const Step& step = steps_[index];
            cause.nodes[step.node] = true;
            if (step.isGround) cause.grounds.push_back(step.node);
            for (const int pin : {0, 1}) {
                if (step.reads[pin] == kUnread) continue;
                cause.inputs[step.node][pin] = true;
                needed[step.reads[pin]] = true;
            }
        }
        std::ranges::sort(cause.grounds);
        return cause;
    }

private:
    static constexpr int kUnread = -1;
    static constexpr int kHeaviest = 1 << 20;

    struct Step {
        int node = 0;
        std::array<int, 2> reads{kUnread, kUnread};
        int weight = 0;  ///< roughly how much there is to tell
        bool value = false;
        bool isGround = false;
    };

    void add(const Step& step) {
        newest_[step.node] = static_cast<int>(steps_.size());
        steps_.push_back(step);
    }

    int feeder(int node, int pin) const {
        const int source = netlist_.nodes[node].inputs[pin];
        return source == Netlist::kNone ? kUnread : newest_[source];
    }

    int weightOf(int step) const { return step == kUnread ? 0 : steps_[step].weight; }

    Step stepOf(int node) const {
        const PartInfo& gate = info(netlist_.nodes[node].kind);
        std::array reads{feeder(node, 0), feeder(node, 1)};
        const bool a = reads[0] != kUnread && steps_[reads[0]].value;
        const bool b = reads[1] != kUnread && steps_[reads[1]].value;
        const bool value = gate.gateOutput(a, b);
        const bool firstDecides = gate.gateOutput(a, !b) == value;
        const bool secondDecides = gate.gateOutput(!a, b) == value;
        if (firstDecides && (!secondDecides || weightOf(reads[0]) <= weightOf(reads[1])))
            reads[1] = kUnread;
        else if (secondDecides)
            reads[0] = kUnread;
        return {node, reads, std::min(kHeaviest, weightOf(reads[0]) + weightOf(reads[1])), value, false};
    }

    const Netlist& netlist_;
    std::vector<Step> steps_;
    std::vector<int> newest_;  // for each node, its latest step
};

}  // namespace

Cause findCause(const Netlist& netlist, const Memory& memory, const std::vector<bool>& values, int node) {
    return UnrolledTick(netlist, memory, values).trace(node);
}

}  // namespace robugs
