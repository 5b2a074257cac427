#pragma once

#include "core/engine/state.h"
#include "core/logic/brain.h"

namespace robugs::engine {

/// A small design decides here, by one lookup. A large one is only given its senses.
template <class Path>
class Decider {
public:
    explicit Decider(State& state)
        : minds_(state.roster.minds()),
          lanes_(state.roster.lanes().data()),
          design_(state.robugs.design.data()),
          memory_(state.robugs.memory.data()),
          motion_(state.robugs.motion.data()),
          guns_(state.robugs.guns.data()) {}

    void decide(std::size_t robug, std::uint64_t inputs) const {
        const Mind& mind = minds_[design_[robug]];
        if (mind.table == nullptr) [[unlikely]] {
            lanes_[mind.lanes].present(memory_[robug], static_cast<std::uint32_t>(robug),
                                       static_cast<logic::SenseBits>(inputs));
            return;
        }
        const std::uint32_t entry = mind.table[Path::extractBits(inputs, mind.inputMask)];
        memory_[robug] = entry >> logic::Brain::kNextMemoryShift;
        motion_[robug] = static_cast<std::uint8_t>(entry);
        guns_[robug] = static_cast<std::uint8_t>(entry >> logic::kGunBits);
    }

private:
    const Mind* minds_;
    logic::Lanes* lanes_;
    const DesignIndex* design_;
    std::uint32_t* memory_;
    std::uint8_t* motion_;
    std::uint8_t* guns_;
};

}  // namespace robugs::engine
