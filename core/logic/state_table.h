#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/logic/influence.h"

namespace robugs::logic {

/// All that a robug does in one tick: its action bits, and above them its deeds.
using Acts = std::uint64_t;
inline constexpr Acts kAllActs = ~Acts{0};
inline constexpr Acts kMotionActs = (1U << kGunBits) - 1;
inline constexpr Acts kGunActs = 0xFU << kGunBits;

/// Those to which a kind of part can contribute.
Acts actsOf(PartKind kind);

/// Calls `use(literal, act)` for each output of a program.
void forEachAct(const Program& program, const auto& use) {
    for (int bit = 0; bit < kActionBits; ++bit) use(program.actions[bit], Acts{1} << bit);
    for (const Program::Deed& deed : program.deeds) use(deed.active, Acts{1} << (kActionBits + deed.bit));
}
std::vector<Literal> outputsOf(const Program& program, Acts acts);

/// What a program does in each state that it can reach from birth, for each reading of its senses and coins.
struct StateTable {
    static constexpr int kMostInputs = 14;

    struct Row {
        Acts acts = 0;  ///< without those that cancel
        std::size_t next = 0;
    };

    /// `inputs` are those that matter. Nothing if the table would be large.
    static std::optional<StateTable> of(const Program& program, std::span<const ProgramInput> inputs);

    std::size_t rowsPerState() const { return std::size_t{1} << (senses.size() + coins); }

    std::vector<Program::Sense> senses;  ///< by kind and facing
    std::size_t coins = 0;
    /// State by state, the newborn's first. The coins are the low bits of a row's number, and the senses the next.
    std::vector<Row> rows;
};

}  // namespace robugs::logic
