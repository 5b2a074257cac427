#pragma once

#include <array>
#include <bit>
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

/// A circuit simplified into operations on registers. Each register is a word with one robug in every bit.
/// Register 0 is false and 1 is true; the inputs follow, in the order of the members below.
struct Program {
    static constexpr std::uint32_t kFirstInput = 2;

    /// target = (when and not unless) xor flip. Any gate is one of these, or its inverse.
    struct Operation {
        std::uint32_t target;
        std::uint32_t when;
        std::uint32_t unless;
        std::uint32_t flip;
    };
    struct Stage {
        std::size_t begin;
        std::size_t end;
        int rounds;  ///< at most; a round that changes nothing is the last
    };
    struct Sense {
        PartKind kind;
        Facing facing;

        friend bool operator==(Sense, Sense) = default;
    };
    struct Deed {
        int bit;
        Literal active;
    };

    /// Folds constants, absorbs inversions and drops what feeds neither an effector nor memory.
    explicit Program(const Graph& graph);

    std::size_t firstMemory() const { return kFirstInput + std::popcount(quickInputs); }

    // The inputs that matter.
    QuickInputs quickInputs = 0;
    std::vector<Literal> nextMemory;   ///< each memory bit is an input too
    std::vector<Sense> furtherSenses;  ///< the near ones first, in the order of their bits
    std::vector<int> furtherCoins;     ///< the numbers of random parts from kQuickCoins on, rising

    std::array<Literal, kActionBits> actions;
    std::vector<Deed> deeds;
    std::vector<Operation> operations;
    std::vector<Stage> stages;
    std::size_t registerCount = 0;
};

}  // namespace robugs::logic
