#include "core/logic/influence.h"

#include <numeric>

#include "core/base/chance.h"

namespace robugs::logic {
namespace {

Program::Sense senseOfGlanceBit(int bit) {
    const auto hasTheBit = [&](const PartInfo& part) {
        return part.port.way == Port::Way::Glance && part.port.number == bit % Port::kGlanceBits;
    };
    return {std::ranges::find_if(kPartTable, hasTheBit)->kind, static_cast<Facing>(bit / Port::kGlanceBits)};
}

std::vector<ProgramInput> inputsOf(const Program& program) {
    using Kind = ProgramInput::Kind;
    std::vector<ProgramInput> inputs;
    inputs.reserve(program.registerCount);
    const auto add = [&](Kind kind, Program::Sense sense = {}) {
        inputs.push_back({kind, Program::kFirstInput + static_cast<std::uint32_t>(inputs.size()), sense});
    };
    for (QuickInputs bits = program.quickInputs; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        bit < kGlanceBits ? add(Kind::Sense, senseOfGlanceBit(bit)) : add(Kind::Coin);
    }
    for (std::size_t i = 0; i < program.nextMemory.size(); ++i) add(Kind::Memory);
    for (const Program::Sense sense : program.furtherSenses) add(Kind::Sense, sense);
    for (std::size_t i = 0; i < program.furtherCoins.size(); ++i) add(Kind::Coin);
    return inputs;
}

}  // namespace

std::uint64_t hashOf(Program::Sense sense) {
    return hashed(hashed(info(sense.kind).word), static_cast<std::uint64_t>(sense.facing));
}

Influence::Influence(const Program& program)
    : inputs_(inputsOf(program)), values_(Program::kFirstInput), lastValues_(program.registerCount) {
    values_.reserve(values_.size() + inputs_.size() + program.operations.size());
    for (const ProgramInput& input : inputs_)
        values_.push_back({.nature = input.kind == ProgramInput::Kind::Sense
                                         ? hashOf(input.sense)
                                         : mix(static_cast<std::uint64_t>(input.kind))});
    const std::size_t firstResult = values_.size();
    std::iota(lastValues_.begin(), lastValues_.begin() + static_cast<std::ptrdiff_t>(firstResult), 0);

    for (const Program::Stage& stage : program.stages) {
        const bool isLoop = stage.rounds > 1;
        values_.resize(firstResult + stage.end,
                       {.nature = static_cast<std::uint64_t>(stage.rounds), .loop = isLoop ? stage.end : 0});
        for (std::size_t round = 0; round < (isLoop ? 2U : 1U); ++round) {
            for (std::size_t i = stage.begin; i < stage.end; ++i) {
                const Program::Operation& op = program.operations[i];
                for (std::size_t place = 3 * round; const std::uint32_t reg : {op.when, op.unless, op.flip})
                    values_[firstResult + i].sources[place++] = lastValues_[reg];
                lastValues_[op.target] = static_cast<std::uint32_t>(firstResult + i);
            }
        }
    }
    for (std::size_t reg = program.firstMemory(); const Literal next : program.nextMemory)
        values_[reg++].sources = {lastValues_[next.reg], next.inverted ? 1U : 0U};
}

std::vector<std::uint32_t> Influence::reachedFrom(std::span<const Literal> outputs) const {
    std::vector<std::uint32_t> isReached(values_.size());
    std::vector<std::uint32_t> toVisit;
    toVisit.reserve(values_.size());
    const auto reach = [&](std::uint32_t value) {
        if (std::exchange(isReached[value], 1) == 0) toVisit.push_back(value);
    };
    isReached[0] = isReached[1] = 1;
    for (const Literal output : outputs) reach(lastValues_[output.reg]);
    while (!toVisit.empty()) {
        const std::uint32_t value = toVisit.back();
        toVisit.pop_back();
        for (const std::uint32_t source : values_[value].sources) reach(source);
    }
    return isReached;
}

std::vector<ProgramInput> Influence::inputsBehind(std::span<const Literal> outputs) const {
    std::vector<ProgramInput> inputs = inputs_;
    const std::vector<std::uint32_t> isReached = reachedFrom(outputs);
    std::erase_if(inputs, [&](const ProgramInput& input) { return isReached[input.reg] == 0; });
    return inputs;
}

Influence::Cone Influence::behind(std::span<const Literal> outputs) const {
    std::vector<std::uint32_t> ranks = reachedFrom(outputs);
    for (std::uint32_t count = 0; std::uint32_t& rank : ranks) rank = rank != 0 ? ++count : 0;

    Cone cone{inputsBehind(outputs)};
    for (std::size_t i = 0, loop = 0; i < values_.size(); ++i) {
        if (ranks[i] == 0) continue;
        const Value& value = values_[i];
        cone.hash = hashed(hashed(cone.hash, value.nature), std::exchange(loop, value.loop) == value.loop ? 1 : 0);
        for (const std::uint32_t source : value.sources) cone.hash = hashed(cone.hash, ranks[source]);
    }
    for (const Literal output : outputs)
        cone.hash = hashed(cone.hash, 2 * std::uint64_t{ranks[lastValues_[output.reg]]} + (output.inverted ? 1 : 0));
    return cone;
}

}  // namespace robugs::logic
