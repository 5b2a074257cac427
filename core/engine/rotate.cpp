#include "core/engine/phases.h"
#include "core/logic/wiring.h"

namespace robugs::engine {

void rotate(State& state) {
    // Eight robugs to a word; no sum can carry into its neighbour.
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    static_assert(logic::kTurnBits == 0);
    std::uint8_t* headings = state.robugs.heading.data();
    std::uint8_t* motions = state.robugs.motion.data();
    const bool slowTurns = state.rules.slowTurns;
    for (std::size_t i = 0, count = state.robugs.count; i < count; i += 8) {
        const std::uint64_t motion = processor::loadWord(motions + i);
        const std::uint64_t turn = motion & 3 * kEachByte;
        processor::storeWord(headings + i, (processor::loadWord(headings + i) + turn) & 3 * kEachByte);
        if (slowTurns) processor::storeWord(motions + i, motion & ~(((turn | turn >> 1) & kEachByte) * 0xFF));
    }
}

}  // namespace robugs::engine
