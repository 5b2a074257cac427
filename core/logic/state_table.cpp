#include "core/logic/state_table.h"

#include "core/base/chance.h"
#include "core/base/hash_index.h"
#include "core/logic/execute.h"

namespace robugs::logic {
namespace {

constexpr std::size_t kMostStateRows = std::size_t{1} << 15;
constexpr std::size_t kMostOperationsTried = std::size_t{1} << 21;
constexpr std::size_t kRowsAtOnce = 64;

constexpr Acts deedAct(PartKind kind) {
    return Acts{1} << (kActionBits + info(kind).port.number);
}

constexpr Acts withoutCancelled(Acts acts) {
    for (const int step : {0, 1})
        if ((acts >> takesStepBit(step) & 1) == 0) acts &= ~(Acts{1} << reverseStepBit(step));
    for (const Acts both :
         {deedAct(PartKind::MarkA) | deedAct(PartKind::EraseA), deedAct(PartKind::MarkB) | deedAct(PartKind::EraseB)})
        if ((acts & both) == both) acts &= ~both;
    return acts;
}

class StateExplorer {
public:
    StateExplorer(const Program& program, std::vector<std::uint32_t> free, std::vector<std::uint32_t> memory)
        : program_(program), free_(std::move(free)), memory_(std::move(memory)), words_(program.registerCount) {}

    bool fill(StateTable& table) {
        std::size_t work = 0;
        for (const Program::Stage& stage : program_.stages) work += (stage.end - stage.begin) * stage.rounds;
        const std::size_t rows = table.rowsPerState();
        work *= (rows - 1) / kRowsAtOnce + 1;
        numberOf(0);
        for (std::size_t state = 0; state < states_.size(); ++state) {
            if (states_.size() * rows > kMostStateRows || states_.size() * work > kMostOperationsTried) return false;
            table.rows.resize(table.rows.size() + rows);
            for (std::size_t first = 0; first < rows; first += kRowsAtOnce)
                run(states_[state], first,
                    std::span(table.rows).subspan(state * rows + first, std::min(rows, kRowsAtOnce)));
        }
        return true;
    }

private:
    std::size_t numberOf(std::uint64_t memory) {
        const std::size_t number = numbers_.add(mix(memory), static_cast<std::uint32_t>(states_.size()));
        if (number == states_.size()) states_.push_back(memory);
        return number;
    }

    void run(std::uint64_t memory, std::size_t first, std::span<StateTable::Row> rows) {
        const Registers<1, processor::PortablePath> registers(words_.data());
        for (std::size_t i = 0; i < free_.size(); ++i) *registers[free_[i]] = countingBit(i, first);
        for (std::size_t i = 0; i < memory_.size(); ++i) *registers[memory_[i]] = allBitsIf((memory >> i & 1) != 0);
        registers.execute(program_);

        const std::uint64_t inUse = allBitsIf(true) >> (kRowsAtOnce - rows.size());
        forEachAct(program_, [&](Literal active, Acts act) {
            processor::forEachBit(registers.valueOf(active, 0) & inUse,
                                  [&](std::size_t row) { rows[row].acts |= act; });
        });
        std::array<std::uint64_t, kRowsAtOnce> next{};
        for (std::size_t i = 0; i < memory_.size(); ++i)
            processor::forEachBit(
                registers.valueOf(program_.nextMemory[memory_[i] - program_.firstMemory()], 0) & inUse,
                [&](std::size_t row) { next[row] |= std::uint64_t{1} << i; });
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = {withoutCancelled(rows[row].acts),
                         row != 0 && next[row] == next[row - 1] ? rows[row - 1].next : numberOf(next[row])};
    }

    const Program& program_;
    std::vector<std::uint32_t> free_;  // the registers of the bits of a row's number
    std::vector<std::uint32_t> memory_;
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> states_;
    HashIndex numbers_;
};

}  // namespace

Acts actsOf(PartKind kind) {
    constexpr Acts kTurns = 3U << kTurnBits;
    if (info(kind).role != PartRole::Effector) return 0;
    if (info(kind).port.way == Port::Way::Deed) return deedAct(kind);
    if (kind == PartKind::Thruster) return kMotionActs & ~kTurns;
    return kind == PartKind::Gun ? kGunActs : kTurns;
}

std::vector<Literal> outputsOf(const Program& program, Acts acts) {
    std::vector<Literal> outputs;
    outputs.reserve(kActionBits + program.deeds.size());
    forEachAct(program, [&](Literal active, Acts act) {
        if ((act & acts) != 0 && (active.reg != 0 || active.inverted)) outputs.push_back(active);
    });
    return outputs;
}

std::optional<StateTable> StateTable::of(const Program& program, std::span<const ProgramInput> inputs) {
    std::vector<std::uint32_t> free;
    std::vector<std::uint32_t> memory;
    std::vector<ProgramInput> senses;
    free.reserve(inputs.size());
    senses.reserve(inputs.size());
    for (const ProgramInput& input : inputs) {
        if (input.kind == ProgramInput::Kind::Sense) senses.push_back(input);
        if (input.kind == ProgramInput::Kind::Coin) free.push_back(input.reg);
        if (input.kind == ProgramInput::Kind::Memory) memory.push_back(input.reg);
    }
    if (free.size() + senses.size() > kMostInputs || memory.size() > 64) return std::nullopt;

    StateTable table{.coins = free.size()};
    table.senses.reserve(senses.size());
    std::ranges::sort(senses, {}, [](const ProgramInput& in) { return std::pair(in.sense.kind, in.sense.facing); });
    for (const ProgramInput& input : senses) {
        free.push_back(input.reg);
        table.senses.push_back(input.sense);
    }
    if (!StateExplorer(program, std::move(free), std::move(memory)).fill(table)) return std::nullopt;
    return table;
}

}  // namespace robugs::logic
