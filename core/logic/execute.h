#pragma once

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "core/base/vectors.h"
#include "core/logic/program.h"

namespace robugs::logic {

constexpr std::uint64_t allBitsIf(bool condition) {
    return condition ? ~std::uint64_t{0} : 0;
}

/// One bit of each of the 64 numbers from `first`, which is a multiple of 64.
constexpr std::uint64_t countingBit(std::size_t bit, std::size_t first) {
    constexpr std::array<std::uint64_t, 6> kLowBits{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                                    0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    return bit < kLowBits.size() ? kLowBits[bit] : allBitsIf((first >> bit & 1) != 0);
}

/// A program's registers, of `Words` consecutive words each.
template <std::size_t Words, class Path>
class Registers {
public:
    explicit Registers(std::uint64_t* words) : words_(words) {
        std::fill_n(words, Words, allBitsIf(false));
        std::fill_n(words + Words, Words, allBitsIf(true));
    }

    std::uint64_t* operator[](std::size_t reg) const { return words_ + reg * Words; }
    std::uint64_t valueOf(Literal literal, std::size_t word) const {
        return (*this)[literal.reg][word] ^ allBitsIf(literal.inverted);
    }

    void execute(const Program& program) const {
        const Program::Operation* operations = program.operations.data();
        const Registers registers = *this;
        for (const Program::Stage stage : program.stages) {
            for (int round = 1; round < stage.rounds; ++round) {
                Chunk changed{};
                for (std::size_t i = stage.begin; i < stage.end; ++i)
                    registers.execute(operations[i], [&](const Chunk& was, const Chunk& is) { changed |= was ^ is; });
                if (std::bit_cast<ChunkWords>(changed) == ChunkWords()) break;
            }
            for (std::size_t i = stage.begin; i < stage.end; ++i)
                registers.execute(operations[i], [](const Chunk& /*was*/, const Chunk& /*is*/) {});
        }
    }

    /// For the first `count` robugs of one word, sets a bit of each one's value where the literal holds.
    void spread(Literal literal, std::size_t word, int bit, std::uint32_t* values, std::size_t count) const {
        using V = processor::Vectors<Path>;
        const std::uint64_t bits = valueOf(literal, word);
        for (std::size_t i = 0; bits != 0 && i < count; i += V::kLanes)
            V::store(values + i, V::load(values + i) | (V::lanesOf(bits >> i) & V::all(std::int64_t{1} << bit)));
    }

private:
    using Chunk = std::conditional_t < 8 * Words<sizeof(typename Path::Words), std::uint64_t, typename Path::Words>;

    using ChunkWords = std::array<std::uint64_t, sizeof(Chunk) / 8>;

    static Chunk load(const std::uint64_t* words) {
        Chunk chunk;
        std::memcpy(&chunk, words, sizeof chunk);
        return chunk;
    }

    void execute(const Program::Operation op, const auto& watch) const {
        const Registers& registers = *this;
        for (std::size_t w = 0; w < Words; w += sizeof(Chunk) / 8) {
            const Chunk result =
                (load(registers[op.when] + w) & ~load(registers[op.unless] + w)) ^ load(registers[op.flip] + w);
            watch(load(registers[op.target] + w), result);
            std::memcpy(registers[op.target] + w, &result, sizeof result);
        }
    }

    std::uint64_t* words_;
};

}  // namespace robugs::logic
