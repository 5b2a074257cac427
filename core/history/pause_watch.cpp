#include "core/history/pause_watch.h"

#include <algorithm>
#include <utility>

#include "core/world/senses.h"
#include "core/world/world.h"

namespace robugs {
namespace {

bool fulfils(const Event& event, const PauseCondition& condition) {
    if (condition.kind == PauseCondition::Kind::GivesBirth)
        return event.kind == EventKind::Born && event.other == condition.robug;
    return (event.kind == EventKind::Killed || event.kind == EventKind::Starved) && event.robug == condition.robug;
}

}  // namespace

void PauseWatch::setConditions(std::vector<PauseCondition> conditions, const World& world) {
    conditions_ = std::move(conditions);
    wasTrue_.assign(conditions_.size(), false);
    restart(world);
}

std::optional<PauseCondition> PauseWatch::check(const World& world, std::span<const Event> events) {
    std::optional<PauseCondition> met;
    const bool isDecided = world.arena().verdict.has_value();
    if (!std::exchange(wasDecided_, isDecided) && isDecided) met = {.kind = PauseCondition::Kind::GameEnds};
    RobugId sampled = 0;
    WireSample sample;
    for (std::size_t i = 0; i < conditions_.size(); ++i) {
        const PauseCondition& condition = conditions_[i];
        bool isMet = false;
        if (condition.kind == PauseCondition::Kind::WireGoesTrue) {
            if (sampled != condition.robug) sample = sampleWires(world, condition.robug);
            sampled = condition.robug;
            const bool isTrue = sample.valueOf(condition.wire).value_or(false);
            isMet = isTrue && !wasTrue_[i];
            wasTrue_[i] = isTrue;
        } else {
            isMet = std::ranges::any_of(events, [&](const Event& event) { return fulfils(event, condition); });
        }
        if (isMet && !met) met = condition;
    }
    return met;
}

}  // namespace robugs
