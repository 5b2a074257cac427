#include "core/history/recording.h"

#include <algorithm>

#include "core/history/patch.h"
#include "core/world/world.h"

namespace robugs {

std::uint64_t Recording::revisionAt(std::uint64_t tick) const {
    const auto later = std::ranges::upper_bound(edits, tick, {}, &LoggedEdit::tick);
    return later == edits.begin() ? checkpoints.front().revision : std::prev(later)->revision;
}

const Moment& Recording::checkpointFor(std::uint64_t tick) const {
    return *std::prev(
        std::ranges::upper_bound(checkpoints, tick, {}, [](const Moment& moment) { return moment.playfield->tick; }));
}

std::uint64_t Recording::replayEdits(World& world, std::uint64_t revision) const {
    const auto first = std::ranges::upper_bound(edits, revision, {}, &LoggedEdit::revision);
    const auto end =
        std::find_if(first, edits.end(), [&](const LoggedEdit& edit) { return edit.tick != world.tick(); });
    if (first == end) return revision;
    if (std::all_of(first, end, [](const LoggedEdit& edit) { return edit.patch->isDrawing(); })) {
        for (auto edit = first; edit != end; ++edit) edit->patch->drawOn(world);
    } else {
        Playfield playfield = world.snapshot();
        for (auto edit = first; edit != end; ++edit) edit->patch->applyTo(playfield);
        world = World(playfield);
    }
    return std::prev(end)->revision;
}

PlayfieldPtr furthestState(const Frame& frame) {
    if (frame.playfield->tick >= frame.timeline.newestTick) return frame.playfield;
    const PlayfieldPtr& last = frame.timeline.recording->checkpoints.back().playfield;
    return last->tick > frame.playfield->tick ? last : frame.playfield;
}

}  // namespace robugs
