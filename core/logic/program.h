#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/circuit/netlist.h"
#include "core/logic/wiring.h"

namespace robugs::logic {

/// A register, or its inverse.
struct Literal {
    std::uint32_t reg = 0;
    bool inverted = false;

    Literal operator!() const { return {reg, !inverted}; }
};

/// A circuit simplified into two-input operations on registers. Each register is a word with one robug in every bit.
/// Register 0 is false; the inputs and the memory follow, in the order of the members below.
struct Program {
    struct Operation {
        std::uint32_t target;
        std::uint32_t a;
        std::uint32_t b;
        std::uint32_t truth;  ///< bit (a + 2 b) is the result
    };
    struct Stage {
        std::size_t begin;
        std::size_t end;
        int rounds;
    };

    /// Folds constants, absorbs inversions and drops what feeds neither an effector nor memory.
    explicit Program(const Netlist& netlist);

    std::size_t firstRandom() const { return 1 + senseBits.size(); }
    std::size_t firstMemory() const { return firstRandom() + randomBits.size(); }

    std::vector<int> senseBits;   ///< those that matter, rising
    std::vector<int> randomBits;  ///< likewise
    std::vector<Literal> nextMemory;
    std::array<Literal, kActionBits> actions;
    std::vector<Operation> operations;
    std::vector<Stage> stages;
    std::size_t registerCount = 0;
};

constexpr std::uint64_t allBitsIf(bool condition) {
    return condition ? ~std::uint64_t{0} : 0;
}

/// Each truth table as c0 xor c1 a xor c2 b xor c3 a b, so that all operations run the same instructions.
inline constexpr auto kTruthTerms = [] {
    std::array<std::array<std::uint64_t, 4>, 16> terms{};
    for (unsigned t = 0; t < 16; ++t)
        terms[t] = {allBitsIf((t & 1) != 0), allBitsIf(((t ^ t >> 1) & 1) != 0), allBitsIf(((t ^ t >> 2) & 1) != 0),
                    allBitsIf(((t ^ t >> 1 ^ t >> 2 ^ t >> 3) & 1) != 0)};
    return terms;
}();

/// Runs a program on registers of `Words` consecutive words each.
template <std::size_t Words>
void execute(const Program& program, std::uint64_t* registers) {
    const Program::Operation* operations = program.operations.data();
    for (const Program::Stage stage : program.stages) {
        for (int round = 0; round < stage.rounds; ++round) {
            for (std::size_t i = stage.begin; i < stage.end; ++i) {
                const Program::Operation op = operations[i];
                const auto& c = kTruthTerms[op.truth];
                std::array<std::uint64_t, Words> result;
                for (std::size_t w = 0; w < Words; ++w) {
                    const std::uint64_t a = registers[op.a * Words + w];
                    const std::uint64_t b = registers[op.b * Words + w];
                    result[w] = (c[0] ^ (c[2] & b)) ^ (a & (c[1] ^ (c[3] & b)));
                }
                for (std::size_t w = 0; w < Words; ++w) registers[op.target * Words + w] = result[w];
            }
        }
    }
}

}  // namespace robugs::logic
