#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/logic/program.h"

namespace robugs::logic {

/// A compiled design. One with few inputs and little memory is a single table lookup; a larger one runs its
/// program for many robugs at once, in Lanes.
struct Brain {
    static constexpr int kMaxTableBits = 13;
    static constexpr int kMemoryShift = 32;
    static constexpr int kNearShift = 64 - Port::kNearBits;

    explicit Brain(const Graph& graph);

    /// `inputMask` chooses the bits of this that are the low bits of a table's row. The far senses are the others.
    static constexpr std::uint64_t inputs(QuickInputs quick, std::uint32_t memory, std::uint32_t near = 0) {
        return quick | std::uint64_t{memory} << kMemoryShift | std::uint64_t{near} << kNearShift;
    }
    /// The further senses that must be read one by one.
    std::span<const Program::Sense> farSenses() const {
        return std::span(program.furtherSenses).subspan(std::popcount(inputMask >> kNearShift));
    }

    Program program;
    Needs needs = need::kNothing;  ///< of all its parts, even those that are wired to nothing
    std::uint64_t inputMask = 0;
    /// The action bits, and above them the next memory. Empty for a large design.
    std::vector<std::uint32_t> table;
    /// By the same rows. Empty if the design has no deeds.
    std::vector<std::uint32_t> deedTable;
};

}  // namespace robugs::logic
