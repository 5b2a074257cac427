#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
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
    explicit Program(const Graph& netlist);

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
/// Each term is repeated to fill the widest vector.
alignas(64) inline constexpr auto kTruthTerms = [] {
    std::array<std::array<std::array<std::uint64_t, 4>, 4>, 16> terms{};
    for (unsigned t = 0; t < 16; ++t) {
        const std::array bits{t, t ^ t >> 1, t ^ t >> 2, t ^ t >> 1 ^ t >> 2 ^ t >> 3};
        for (std::size_t term = 0; term < bits.size(); ++term) terms[t][term].fill(allBitsIf((bits[term] & 1) != 0));
    }
    return terms;
}();

/// Runs a program on registers of `Words` consecutive words each. `Chunk` is a word, or a vector of them.
template <std::size_t Words, class Chunk = std::uint64_t>
void execute(const Program& program, std::uint64_t* registers) {
    constexpr std::size_t kChunkWords = sizeof(Chunk) / 8;
    const auto load = [](const std::uint64_t* words) {
        Chunk chunk;
        std::memcpy(&chunk, words, sizeof chunk);
        return chunk;
    };
    const Program::Operation* operations = program.operations.data();
    for (const Program::Stage stage : program.stages) {
        for (int round = 0; round < stage.rounds; ++round) {
            for (std::size_t i = stage.begin; i < stage.end; ++i) {
                const Program::Operation op = operations[i];
                const auto& terms = kTruthTerms[op.truth];
                const Chunk c0 = load(terms[0].data());
                const Chunk c1 = load(terms[1].data());
                const Chunk c2 = load(terms[2].data());
                const Chunk c3 = load(terms[3].data());
                const std::uint64_t* as = registers + op.a * Words;
                const std::uint64_t* bs = registers + op.b * Words;
                std::uint64_t* results = registers + op.target * Words;
                for (std::size_t w = 0; w < Words; w += kChunkWords) {
                    const Chunk b = load(bs + w);
                    const Chunk result = (c0 ^ (c2 & b)) ^ (load(as + w) & (c1 ^ (c3 & b)));
                    std::memcpy(results + w, &result, sizeof result);
                }
            }
        }
    }
}

}  // namespace robugs::logic
