#include <algorithm>

#include "core/arena/formulas.h"
#include "core/engine/phases.h"
#include "core/logic/wiring.h"

namespace robugs::engine {

void march(State& state) {
    constexpr unsigned kAhead = 1U << logic::takesStepBit(0);
    constexpr unsigned kAside = 1U << logic::takesStepBit(1);
    Population& robugs = state.robugs;
    std::vector<Place>& before = state.scratch.placesBefore;
    before.resize(robugs.count);
    for (std::size_t i = 0; i < robugs.count; ++i) {
        before[i] = robugs.place[i];
        std::uint8_t& motion = robugs.motion[i];
        if (state.rules.oneStep && (motion & kAside) != 0) motion = static_cast<std::uint8_t>(motion & ~kAhead);
        if (robugs.condition[i].strain >= kFullPace || orPlain(state.chassisOf(robugs.design[i])).pace == 0) motion = 0;
    }

    thrust(state);

    // Children have joined the end of the list, and nobody has left it.
    for (std::size_t i = 0; i < before.size(); ++i) {
        int strain = robugs.condition[i].strain;
        if (robugs.place[i].point() != before[i].point()) strain += kFullPace * info(state.plotOf(i).terrain).moveCost;
        strain -= orPlain(state.chassisOf(robugs.design[i])).pace;
        robugs.condition[i].strain = static_cast<std::uint8_t>(std::max(strain, 0));
    }
}

void recover(State& state) {
    if (state.rules.healEvery == 0 || (state.tick + 1) % state.rules.healEvery != 0) return;
    for (std::size_t i = 0; i < state.robugs.count; ++i)
        if (std::uint8_t& damage = state.robugs.condition[i].damage; damage > 0) --damage;
}

}  // namespace robugs::engine
