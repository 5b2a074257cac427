#include "core/engine/phases.h"

namespace robugs::engine {

void coverWithMarks(State& state) {
    state.marks.cover(state.grid.width(), state.grid.height());
}

// Each robug marks only its own cell, so their order decides nothing.
void layMarks(State& state) {
    constexpr int kLaying = info(PartKind::MarkA).port.number;
    constexpr int kErasing = info(PartKind::EraseA).port.number;
    static_assert(
        info(PartKind::MarkB).port.number == kLaying + 1 && info(PartKind::EraseB).port.number == kErasing + 1,
        "a Mark is two deed bits");
    Marks& marks = state.marks;
    if (state.rules.markLife != 0) marks.fade(state.rules.markLife);
    const Place* places = state.robugs.place.data();
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        for (const auto [robug, bits] : state.scratch.workspaces[slice].deeds) {
            const unsigned laid = bits >> kLaying & 3;
            const unsigned erased = bits >> kErasing & 3;
            if (laid != erased)
                marks.changeWithin(places[robug].x, places[robug].y, static_cast<Mark>(laid & ~erased),
                                   static_cast<Mark>(erased & ~laid));
        }
    }
}

}  // namespace robugs::engine
