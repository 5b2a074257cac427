#include "core/logic/program.h"

#include <algorithm>

namespace robugs::logic {
namespace {

constexpr Literal kFalseLiteral{0, false};
constexpr std::uint32_t kSenseRegisters = kAllSenseBits;

// Writes the operations with a register for every possible input and every result.
class Translator {
public:
    Translator(const Graph& netlist, Program& program)
        : netlist_(netlist), program_(program), values_(netlist.nodes.size()) {
        const auto randoms = std::ranges::count(netlist.nodes, PartKind::Random, &Netlist::Node::kind);
        firstMemory_ = kFirstRandom + static_cast<std::uint32_t>(randoms);
        registerCount_ = firstMemory_ + static_cast<std::uint32_t>(netlist.remembered.size());
    }

    void run() {
        readInputs();
        for (const Netlist::Stage& stage : netlist_.stages) translate(stage);
        updateMemory();
        driveEffectors();
        endStage(1);
        const std::vector<bool> live = findLiveRegisters();
        dropDeadOperations(live);
        assignRegisters(live);
    }

private:
    static constexpr std::uint32_t kFirstRandom = 1 + kSenseRegisters;

    Literal input(const Netlist::Node& node, int pin) const {
        return node.inputs[pin] == Netlist::kNone ? kFalseLiteral : values_[node.inputs[pin]];
    }

    static std::uint32_t absorbInversions(std::uint32_t truth, Literal a, Literal b) {
        const unsigned flip = (a.inverted ? 1 : 0) + (b.inverted ? 2 : 0);
        std::uint32_t absorbed = 0;
        for (unsigned row = 0; row < 4; ++row) absorbed |= (truth >> (row ^ flip) & 1) << row;
        return absorbed;
    }

    Literal gate(PartKind kind, Literal a, Literal b) {
        const std::uint32_t truth = absorbInversions(info(kind).truth, a, b);
        const auto ofOneRegister = [&](std::uint32_t reg, int rowWhenTrue) {
            const bool whenFalse = (truth & 1) != 0;
            const bool whenTrue = (truth >> rowWhenTrue & 1) != 0;
            return Literal{whenFalse == whenTrue ? 0 : reg, whenFalse};
        };
        if (b.reg == 0) return ofOneRegister(a.reg, 1);
        if (a.reg == 0) return ofOneRegister(b.reg, 2);
        if (a.reg == b.reg) return ofOneRegister(a.reg, 3);
        program_.operations.push_back({registerCount_, a.reg, b.reg, truth});
        return {registerCount_++, false};
    }

    void endStage(int rounds) {
        const std::size_t begin = program_.stages.empty() ? 0 : program_.stages.back().end;
        if (begin < program_.operations.size()) program_.stages.push_back({begin, program_.operations.size(), rounds});
    }

    void readInputs() {
        for (std::size_t i = 0; i < values_.size(); ++i) {
            const Netlist::Node& node = netlist_.nodes[i];
            if (node.memoryBit != Netlist::kNone) {
                values_[i].reg = firstMemory_ + node.memoryBit;
            } else if (node.kind == PartKind::Random) {
                values_[i].reg = kFirstRandom + node.randomBit;
            } else if (node.kind == PartKind::On) {
                values_[i] = !kFalseLiteral;
            } else if (info(node.kind).role == PartRole::Detector) {
                values_[i].reg = 1 + senseBit(node.kind, static_cast<int>(node.facing));
            }
        }
    }

    // A loop's gates work in place, on their memory registers.
    void translate(const Netlist::Stage& stage) {
        if (stage.isLoop) endStage(1);
        for (int g = stage.begin; g < stage.end; ++g) {
            const Netlist::Node& node = netlist_.nodes[netlist_.gates[g]];
            Literal& value = values_[netlist_.gates[g]];
            const Literal a = input(node, 0);
            const Literal b = input(node, 1);
            if (stage.isLoop) {
                program_.operations.push_back({value.reg, a.reg, b.reg, absorbInversions(info(node.kind).truth, a, b)});
            } else {
                value = gate(node.kind, a, b);
            }
        }
        if (stage.isLoop) endStage(stage.rounds());
    }

    void updateMemory() {
        for (const int i : netlist_.remembered) {
            const Netlist::Node& node = netlist_.nodes[i];
            Literal next = values_[i];
            if (node.kind == PartKind::Toggle) next = gate(PartKind::Xor, next, input(node, 0));
            if (node.kind == PartKind::Delay) next = input(node, 0);
            program_.nextMemory.push_back(next);
        }
    }

    void driveEffectors() {
        auto& actions = program_.actions;
        std::array<Literal, 4> thrust{};
        for (const Netlist::Node& node : netlist_.nodes) {
            const int facing = static_cast<int>(node.facing);
            const Literal active = input(node, 0);
            if (node.kind == PartKind::Gun) {
                actions[kGunBits + facing] = gate(PartKind::Or, actions[kGunBits + facing], active);
            } else if (node.kind == PartKind::Thruster) {
                thrust[facing] = gate(PartKind::Or, thrust[facing], active);
            } else if (node.kind == PartKind::RotateLeft || node.kind == PartKind::RotateRight) {
                // A two-bit counter: going up carries from a 1, going down borrows from a 0.
                Literal& low = actions[kTurnBits];
                Literal& high = actions[kTurnBits + 1];
                const Literal carry = gate(PartKind::And, node.kind == PartKind::RotateRight ? low : !low, active);
                high = gate(PartKind::Xor, high, carry);
                low = gate(PartKind::Xor, low, active);
            } else if (node.kind >= PartKind::CallA && node.kind <= PartKind::CallC) {
                Literal& call = actions[kCallBits + static_cast<int>(node.kind) - static_cast<int>(PartKind::CallA)];
                call = gate(PartKind::Or, call, active);
            }
        }
        for (const int step : {0, 1}) {
            actions[takesStepBit(step)] = gate(PartKind::Xor, thrust[step], thrust[step + 2]);
            actions[reverseStepBit(step)] = thrust[step + 2];
        }
    }

    std::vector<bool> findLiveRegisters() const {
        std::vector<bool> live(registerCount_);
        live[0] = true;
        std::fill_n(live.begin() + firstMemory_, netlist_.remembered.size(), true);
        forEachOutput([&](const Literal& literal) { live[literal.reg] = true; });
        for (std::size_t i = program_.operations.size(); i-- > 0;) {
            const Program::Operation& op = program_.operations[i];
            if (live[op.target]) live[op.a] = live[op.b] = true;
        }
        return live;
    }

    void dropDeadOperations(const std::vector<bool>& live) {
        std::size_t kept = 0;
        for (Program::Stage& stage : program_.stages) {
            const std::size_t begin = kept;
            for (std::size_t i = stage.begin; i < stage.end; ++i)
                if (live[program_.operations[i].target]) program_.operations[kept++] = program_.operations[i];
            stage = {begin, kept, stage.rounds};
        }
        program_.operations.resize(kept);
    }

    // Numbers the living inputs without gaps. A result takes the register that was freed last, which is still in
    // the first cache. No result is made inside a loop, so what a loop reads stays safe for all its rounds.
    void assignRegisters(const std::vector<bool>& live) {
        const auto firstResult = static_cast<std::uint32_t>(firstMemory_ + netlist_.remembered.size());
        std::vector<std::uint32_t> number(registerCount_);
        std::uint32_t count = 0;
        for (std::uint32_t reg = 0; reg < firstResult; ++reg) {
            if (!live[reg]) continue;
            number[reg] = count++;
            if (reg >= 1 && reg < kFirstRandom) program_.senseBits.push_back(static_cast<int>(reg - 1));
            if (reg >= kFirstRandom && reg < firstMemory_)
                program_.randomBits.push_back(static_cast<int>(reg - kFirstRandom));
        }

        std::vector<int> readsLeft(registerCount_);
        forEachOutput([&](const Literal& literal) { ++readsLeft[literal.reg]; });
        for (const Program::Operation& op : program_.operations)
            for (const std::uint32_t reg : {op.a, op.b}) ++readsLeft[reg];
        std::vector<std::uint32_t> freed;
        for (Program::Operation& op : program_.operations) {
            for (const std::uint32_t reg : {op.a, op.b})
                if (--readsLeft[reg] == 0 && reg >= firstResult) freed.push_back(number[reg]);
            if (op.target >= firstResult) {
                if (freed.empty()) freed.push_back(count++);
                number[op.target] = freed.back();
                freed.pop_back();
            }
            op = {number[op.target], number[op.a], number[op.b], op.truth};
        }
        forEachOutput([&](Literal& literal) { literal.reg = number[literal.reg]; });
        program_.registerCount = count;
    }

    template <class Use>
    void forEachOutput(const Use& use) const {
        std::ranges::for_each(program_.actions, use);
        std::ranges::for_each(program_.nextMemory, use);
    }

    const Graph& netlist_;
    Program& program_;
    std::vector<Literal> values_;
    std::uint32_t firstMemory_ = 0;
    std::uint32_t registerCount_ = 0;
};

}  // namespace

Program::Program(const Graph& netlist) {
    Translator(netlist, *this).run();
}

}  // namespace robugs::logic
