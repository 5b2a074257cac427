#include "core/logic/program.h"

#include <algorithm>
#include <memory_resource>
#include <span>

namespace robugs::logic {
namespace {

constexpr std::uint32_t kFalseRegister = 0;
constexpr std::uint32_t kTrueRegister = 1;
constexpr Literal kFalseLiteral{kFalseRegister, false};

// Writes the operations with a register for every possible input and every result, and then renumbers those that
// matter. Every mutant comes through here, so a small circuit's lists stay on the stack.
class Translator {
public:
    Translator(const Graph& graph, Program& program)
        : graph_(graph), program_(program), values_(graph.nodes.size(), &room_) {}

    void run() {
        program_.operations.reserve(graph_.nodes.size());
        readInputs();
        auto network = graph_.networks.begin();
        for (std::size_t place = 0; place < graph_.stages.size(); ++place) {
            if (network != graph_.networks.end() && network->beforeStage == place) translate(*network++);
            translate(graph_.stages[place]);
        }
        updateMemory();
        driveEffectors();
        endStage(1);
        countReads();
        dropDeadOperations();
        assignRegisters();
    }

private:
    static constexpr std::uint32_t kFirstMemory = Program::kFirstInput + kGlanceBits + kQuickCoins;

    Literal input(const Netlist::Node& node, int pin) const {
        return node.inputs[pin] == Netlist::kNone ? kFalseLiteral : values_[node.inputs[pin]];
    }

    static std::uint32_t absorbInversions(std::uint32_t truth, Literal a, Literal b) {
        if (a.inverted) truth = (truth & 0b0101) << 1 | (truth >> 1 & 0b0101);
        if (b.inverted) truth = (truth & 0b0011) << 2 | truth >> 2;
        return truth;
    }

    // Gives the function that has a truth table, or its inverse if that is true for two false inputs.
    void emit(std::uint32_t target, std::uint32_t truth, std::uint32_t a, std::uint32_t b) {
        // Places in `operands`, by the three other rows of the table.
        static constexpr std::array<std::array<std::uint8_t, 3>, 8> kRecipes{
            {{0, 0, 0}, {1, 2, 0}, {2, 1, 0}, {1, 0, 2}, {2, 1, 2}, {1, 0, 0}, {2, 0, 0}, {2, 1, 1}}};
        const std::array operands{kFalseRegister, a, b};
        const auto [when, unless, flip] = kRecipes[((truth & 1) != 0 ? ~truth : truth) >> 1 & 7];
        program_.operations.push_back({target, operands[when], operands[unless], operands[flip]});
    }

    Literal gate(PartKind kind, Literal a, Literal b) {
        const std::uint32_t truth = absorbInversions(info(kind).truth, a, b);
        const bool whenFalse = (truth & 1) != 0;
        const auto ofOneRegister = [&](std::uint32_t reg, int rowWhenTrue) {
            const bool whenTrue = (truth >> rowWhenTrue & 1) != 0;
            return Literal{whenFalse == whenTrue ? kFalseRegister : reg, whenFalse};
        };
        if (b.reg == kFalseRegister) return ofOneRegister(a.reg, 1);
        if (a.reg == kFalseRegister) return ofOneRegister(b.reg, 2);
        if (a.reg == b.reg) return ofOneRegister(a.reg, 3);
        emit(registerCount_, truth, a.reg, b.reg);
        return {registerCount_++, whenFalse};
    }

    void endStage(int rounds) {
        const std::size_t begin = program_.stages.empty() ? 0 : program_.stages.back().end;
        if (begin < program_.operations.size()) program_.stages.push_back({begin, program_.operations.size(), rounds});
    }

    std::uint32_t furtherSenseRegister(Program::Sense sense) {
        std::vector<Program::Sense>& senses = program_.furtherSenses;
        const auto place = static_cast<std::uint32_t>(std::ranges::find(senses, sense) - senses.begin());
        if (place == senses.size()) senses.push_back(sense);
        return firstFurther_ + place;
    }

    void listNearSenses() {
        for (const Netlist::Node& node : graph_.nodes)
            if (info(node.kind).port.way == Port::Way::Near) furtherSenseRegister(senseOf(node));
        std::ranges::sort(program_.furtherSenses, {},
                          [](Program::Sense sense) { return nearBit(sense.kind, sense.facing); });
    }

    static Program::Sense senseOf(const Netlist::Node& node) {
        return {node.kind, info(node.kind).directed ? node.facing : Facing::Front};
    }

    void readInputs() {
        firstFurther_ = kFirstMemory + static_cast<std::uint32_t>(graph_.remembered.size());
        listNearSenses();
        bool hasFurtherCoins = false;
        for (std::size_t i = 0; i < values_.size(); ++i) {
            const Netlist::Node& node = graph_.nodes[i];
            const Port::Way way = info(node.kind).port.way;
            if (node.memoryBit != Netlist::kNone) {
                values_[i].reg = kFirstMemory + node.memoryBit;
            } else if (node.kind == PartKind::Random) {
                values_[i].reg = Program::kFirstInput + kGlanceBits + node.randomBit;
                hasFurtherCoins = node.randomBit >= kQuickCoins;
            } else if (node.kind == PartKind::On) {
                values_[i] = !kFalseLiteral;
            } else if (way == Port::Way::Glance) {
                values_[i].reg = Program::kFirstInput + glanceBit(node.kind, static_cast<int>(node.facing));
            } else if (way == Port::Way::Near || way == Port::Way::Further) {
                values_[i].reg = furtherSenseRegister(senseOf(node));
            }
        }
        registerCount_ = firstFurther_ + static_cast<std::uint32_t>(program_.furtherSenses.size());
        for (std::size_t i = 0; hasFurtherCoins && i < values_.size(); ++i) {
            if (graph_.nodes[i].randomBit < kQuickCoins) continue;
            program_.furtherCoins.push_back(graph_.nodes[i].randomBit);
            values_[i].reg = registerCount_++;
        }
        firstSpare_ = nextSpare_ = registerCount_;
        registerCount_ += static_cast<std::uint32_t>(graph_.remembered.size());
        for (const Graph::Network& network : graph_.networks)
            registerCount_ += 3 * static_cast<std::uint32_t>(network.gates.size());
        firstResult_ = registerCount_;
    }

    // Each operation has a target of its own, so a round in which none changes is the last that matters.
    Literal gateInto(std::uint32_t target, int gate, bool mayBeInverted) {
        const Netlist::Node& node = graph_.nodes[gate];
        const Literal a = input(node, 0);
        const Literal b = input(node, 1);
        const std::uint32_t truth = absorbInversions(info(node.kind).truth, a, b);
        const bool isInverted = (truth & 1) != 0;
        const Literal result{isInverted && !mayBeInverted ? nextSpare_++ : target, isInverted};
        emit(result.reg, truth, a.reg, b.reg);
        return result.reg == target ? result : copyInto(target, result);
    }

    Literal copyInto(std::uint32_t target, Literal value) {
        emit(target, info(PartKind::Xor).truth, value.reg, value.inverted ? kTrueRegister : kFalseRegister);
        return {target, false};
    }

    Literal gateOf(int index) {
        const Netlist::Node& node = graph_.nodes[index];
        return gate(node.kind, input(node, 0), input(node, 1));
    }

    // A loop's gates work in place, on their memory registers.
    void translate(const Graph::Stage& stage) {
        if (stage.isLoop) endStage(1);
        for (const int gate : std::span(graph_.gates).subspan(stage.begin, stage.end - stage.begin))
            values_[gate] = stage.isLoop ? gateInto(values_[gate].reg, gate, false) : gateOf(gate);
        if (stage.isLoop) endStage(stage.rounds());
    }

    // A round takes two steps: into spare registers, and back.
    void translate(const Graph::Network& network) {
        for (const int gate : network.gates)
            if (graph_.nodes[gate].memoryBit == Netlist::kNone) values_[gate] = copyInto(nextSpare_++, gateOf(gate));
        endStage(1);
        std::vector<Literal> others;
        const auto exchangeValues = [&] {
            for (std::size_t i = 0; i < others.size(); ++i) std::swap(values_[network.gates[i]], others[i]);
        };
        for (const int gate : network.gates) others.push_back(gateInto(nextSpare_++, gate, true));
        exchangeValues();
        for (std::size_t i = 0; i < others.size(); ++i) gateInto(others[i].reg, network.gates[i], false);
        exchangeValues();
        endStage(network.steps() / 2);
    }

    void updateMemory() {
        program_.nextMemory.reserve(graph_.remembered.size());
        for (const int i : graph_.remembered) {
            const Netlist::Node& node = graph_.nodes[i];
            Literal next = values_[i];
            if (node.kind == PartKind::Toggle) next = gate(PartKind::Xor, next, input(node, 0));
            if (node.kind == PartKind::Delay) next = input(node, 0);
            program_.nextMemory.push_back(next);
        }
    }

    void driveEffectors() {
        auto& actions = program_.actions;
        std::array<Literal, 4> thrust{};
        for (const Netlist::Node& node : graph_.nodes) {
            const PartInfo& part = info(node.kind);
            if (part.role != PartRole::Effector) continue;
            const int facing = static_cast<int>(node.facing);
            const Literal active = input(node, 0);
            if (part.port.way == Port::Way::Deed) {
                program_.deeds.push_back({part.port.number, active});
            } else if (node.kind == PartKind::Gun) {
                actions[kGunBits + facing] = gate(PartKind::Or, actions[kGunBits + facing], active);
            } else if (node.kind == PartKind::Thruster) {
                thrust[facing] = gate(PartKind::Or, thrust[facing], active);
            } else {
                // A two-bit counter: going up carries from a 1, going down borrows from a 0.
                Literal& low = actions[kTurnBits];
                Literal& high = actions[kTurnBits + 1];
                const Literal carry = gate(PartKind::And, node.kind == PartKind::RotateRight ? low : !low, active);
                high = gate(PartKind::Xor, high, carry);
                low = gate(PartKind::Xor, low, active);
            }
        }
        for (const int step : {0, 1}) {
            actions[takesStepBit(step)] = gate(PartKind::Xor, thrust[step], thrust[step + 2]);
            actions[reverseStepBit(step)] = thrust[step + 2];
        }
    }

    // The constants, the memory and the spares in use count as read once more, so that they always stay.
    void countReads() {
        reads_.resize(registerCount_);
        reads_[kFalseRegister] = reads_[kTrueRegister] = 1;
        std::fill(reads_.begin() + kFirstMemory, reads_.begin() + firstFurther_, 1);
        std::fill(reads_.begin() + firstSpare_, reads_.begin() + nextSpare_, 1);
        forEachOutput([&](const Literal& literal) { ++reads_[literal.reg]; });
        for (std::size_t i = program_.operations.size(); i-- > 0;)
            if (const Program::Operation& op = program_.operations[i]; reads_[op.target] != 0)
                for (const std::uint32_t reg : {op.when, op.unless, op.flip}) ++reads_[reg];
    }

    void dropDeadOperations() {
        std::size_t kept = 0;
        for (Program::Stage& stage : program_.stages) {
            const std::size_t begin = kept;
            for (std::size_t i = stage.begin; i < stage.end; ++i)
                if (reads_[program_.operations[i].target] != 0) program_.operations[kept++] = program_.operations[i];
            stage = {begin, kept, stage.rounds};
        }
        program_.operations.resize(kept);
    }

    // `reg` is the register of the first, and is left just past the last.
    void dropUnread(auto& inputs, std::uint32_t& reg) const {
        std::size_t kept = 0;
        for (const auto input : inputs)
            if (reads_[reg++] != 0) inputs[kept++] = input;
        inputs.resize(kept);
    }

    // Numbers the living inputs without gaps. A result takes the register that was freed last, which is still in
    // the first cache. No result is made inside a loop, so what a loop reads stays safe for all its rounds.
    void assignRegisters() {
        std::pmr::vector<std::uint32_t> number(registerCount_, &room_);
        std::uint32_t count = 0;
        for (std::uint32_t reg = 0; reg < firstResult_; ++reg) {
            number[reg] = count;
            count += reads_[reg] != 0 ? 1 : 0;
        }
        for (int bit = 0; bit < kGlanceBits + kQuickCoins; ++bit)
            program_.quickInputs |= QuickInputs{reads_[Program::kFirstInput + bit] != 0} << bit;
        std::uint32_t further = firstFurther_;
        dropUnread(program_.furtherSenses, further);
        dropUnread(program_.furtherCoins, further);

        std::pmr::vector<std::uint32_t> freed(&room_);
        freed.reserve(program_.operations.size());
        for (Program::Operation& op : program_.operations) {
            for (const std::uint32_t reg : {op.when, op.unless, op.flip})
                if (reg >= firstResult_ && --reads_[reg] == 0) freed.push_back(number[reg]);
            if (op.target >= firstResult_) {
                if (freed.empty()) freed.push_back(count++);
                number[op.target] = freed.back();
                freed.pop_back();
            }
            op = {number[op.target], number[op.when], number[op.unless], number[op.flip]};
        }
        forEachOutput([&](Literal& literal) { literal.reg = number[literal.reg]; });
        program_.registerCount = count;
    }

    template <class Use>
    void forEachOutput(const Use& use) const {
        std::ranges::for_each(program_.actions, use);
        std::ranges::for_each(program_.nextMemory, use);
        std::ranges::for_each(program_.deeds, use, &Program::Deed::active);
    }

    const Graph& graph_;
    Program& program_;
    std::array<std::byte, 2048> stack_;
    std::pmr::monotonic_buffer_resource room_{stack_.data(), stack_.size()};
    std::pmr::vector<Literal> values_;
    std::pmr::vector<int> reads_{&room_};
    std::uint32_t firstFurther_ = 0;
    std::uint32_t firstSpare_ = 0;  // for what loops work out on the way
    std::uint32_t nextSpare_ = 0;
    std::uint32_t firstResult_ = 0;
    std::uint32_t registerCount_ = 0;
};

}  // namespace

Program::Program(const Graph& graph) {
    Translator(graph, *this).run();
}

}  // namespace robugs::logic
