#pragma once

#include <tuple>

#include "core/world/playfield.h"

namespace robugs {

/// The fields that a Playfield and a running world hold alike. Running, snapshots, undo and the timeline copy and
/// compare them through this, and treat only the others one by one.
auto plainFields(auto& holder) {
    return std::tie(holder.tick, holder.nextId, holder.seed, holder.name, holder.about, holder.rules, holder.arena,
                    holder.marks, holder.challenge, holder.experiment, holder.optionLog, holder.wantsFreshSeed);
}

/// Stops compiling when Playfield gains a field, which then belongs above and, if it shapes the future, in the digest.
inline void countPlayfieldFields(const Playfield& playfield) {
    [[maybe_unused]] const auto& [name, about, seed, tick, nextId, rules, map, designs, robugs, missiles, chronicle,
                                  arena, marks, challenge, experiment, optionLog, wantsFreshSeed] = playfield;
}

}  // namespace robugs
