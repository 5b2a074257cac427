#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/logic/program.h"

namespace robugs::logic {

/// What a program's input register holds.
struct ProgramInput {
    enum class Kind : std::uint8_t { Sense, Coin, Memory };

    Kind kind = Kind::Coin;
    std::uint32_t reg = 0;
    Program::Sense sense{};
};

/// Follows a program's wires backwards, through loops and from tick to tick, in linear time.
class Influence {
public:
    struct Cone {
        std::vector<ProgramInput> inputs;  ///< in the order of their registers
        /// Of all that works out the outputs, and nothing else.
        std::uint64_t hash = 0;
    };

    explicit Influence(const Program& program);

    /// All from which a wire leads to one of these.
    Cone behind(std::span<const Literal> outputs) const;
    /// The same without the hash, which takes longest.
    std::vector<ProgramInput> inputsBehind(std::span<const Literal> outputs) const;

private:
    /// For each value, 1 if it is behind them or a constant, else 0.
    std::vector<std::uint32_t> reachedFrom(std::span<const Literal> outputs) const;

    /// A constant, an input or the result of an operation, in that order.
    struct Value {
        /// An operation's operands, and then the same as a loop's later rounds find them. Memory has its next value.
        std::array<std::uint32_t, 6> sources{};
        std::uint64_t nature = 0;
        std::size_t loop = 0;  ///< the same for the operations of one loop; 0 for all else
    };

    std::vector<ProgramInput> inputs_;
    std::vector<Value> values_;
    std::vector<std::uint32_t> lastValues_;  ///< of each register
};

/// The same in every version.
std::uint64_t hashOf(Program::Sense sense);

}  // namespace robugs::logic
