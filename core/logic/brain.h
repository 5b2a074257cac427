#pragma once

#include <cstdint>
#include <vector>

#include "core/logic/program.h"

namespace robugs::logic {

/// A compiled design. One with few inputs and little memory is a single table lookup; a larger one runs its
/// program for many robugs at once, in Lanes.
struct Brain {
    static constexpr int kMaxTableBits = 13;
    static constexpr int kRandomShift = kAllSenseBits;
    static constexpr int kMemoryShift = 48;
    static constexpr int kNextMemoryShift = 16;

    explicit Brain(const Graph& netlist);

    /// All that a table may depend on, in one word. `inputMask` chooses the bits that this one does.
    static constexpr std::uint64_t inputs(std::uint64_t senses, std::uint64_t draw, std::uint32_t memory) {
        return senses | std::uint64_t{static_cast<std::uint8_t>(draw)} << kRandomShift |
               std::uint64_t{memory} << kMemoryShift;
    }

    Program program;
    std::uint64_t inputMask = 0;
    /// By the chosen input bits: the action bits, and above them the next memory. Empty for a large design.
    std::vector<std::uint32_t> table;
};

}  // namespace robugs::logic
