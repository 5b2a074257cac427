#include "core/breeding/experience.h"

#include <algorithm>

namespace robugs::breeding {
namespace {

constexpr std::size_t kMomentsOfAStep = 8;
// Beyond a tick for each state.
constexpr int kTicksOfAStall = 4;
constexpr Glimpse kSensesOnly = (Glimpse{1} << Kit::kMostSenses) - 1;

}  // namespace

std::optional<std::size_t> glimpseBitOf(const Organ& sense, const Kit& kit) {
    const auto like = std::ranges::find_if(kit.senses(), [&](const Organ& other) { return other.isLike(sense); });
    return like == kit.senses().end() ? std::nullopt : std::optional<std::size_t>(like - kit.senses().begin());
}

Experience::Experience(const Machine& machine, const Design& design, const Kit& kit, std::span<const Diary> diaries)
    : isTaken(machine.steps.size()) {
    std::vector<std::size_t> bits;
    for (const Organ& sense : machine.senses) {
        const int coin = sense.kind == PartKind::Random
                             ? design.netlist().nodes[design.netlist().find(sense.name).value()].randomBit
                             : 0;
        bits.push_back(glimpseBitOf(sense, kit).value_or(std::min<std::size_t>(Kit::kMostSenses + coin, 63)));
    }
    std::vector<std::size_t> placeOfStep(machine.steps.size());
    for (const Diary& diary : diaries) {
        std::uint16_t state = 0;
        for (std::size_t tick = 0; tick < diary.glimpses.size(); ++tick) {
            std::size_t step = state * machine.readings();
            for (std::size_t sense = 0; sense < bits.size(); ++sense)
                step |= (diary.glimpses[tick] >> bits[sense] & 1) << sense;
            if (!isTaken[step]) {
                isTaken[step] = true;
                placeOfStep[step] = steps.size();
                steps.emplace_back();
            }
            const Moment moment{state, diary.glimpses[tick] & kSensesOnly};
            std::vector<Moment>& known = steps[placeOfStep[step]];
            if (known.size() < kMomentsOfAStep && std::ranges::count(known, moment.glimpse, &Moment::glimpse) == 0)
                known.push_back(moment);
            if (tick >= diary.lastGain && tick < diary.lastGain + kTicksOfAStall + machine.states())
                stalls.push_back(moment);
            state = machine.steps[step].next;
        }
    }
}

}  // namespace robugs::breeding
