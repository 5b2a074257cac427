#include "core/trials/trial.h"

#include <algorithm>

namespace robugs {
namespace {

constexpr std::uint64_t kWorkOfAnAdvance = 20'000;  // in ticks of one robug

Trial readyToRun(Trial trial) {
    if (trial.candidate) substituteDesign(trial.playfield, trial.design, trial.candidate);
    trial.playfield.chronicle = Chronicle(Chronicle::Mode::Never);
    return trial;
}

RobugType teamOf(const Trial& trial) {
    const auto tried = std::ranges::find(trial.playfield.robugs, trial.design, &Robug::design);
    return tried == trial.playfield.robugs.end() ? RobugType::Green : tried->type;
}

}  // namespace

TrialRun::TrialRun(Trial trial) : trial_(readyToRun(std::move(trial))), run_(trial_) {}

TrialRun::Run::Run(const Trial& trial) : world(trial.playfield), family(trial.playfield, trial.design) {
    // Without events the family stands still, and a game pays nothing for it.
    world.recordEvents(trial.aim.goal <= Goal::Survival);
}

bool TrialRun::advance() {
    const std::uint64_t workBesideRobugs = 1 + run_.world.rules().foodGrowthThousandths / 1000;
    for (std::uint64_t work = 0; !isRunOver(); work += run_.world.population() + workBesideRobugs) {
        if (work >= kWorkOfAnAdvance) return true;
        run_.world.step();
        ++run_.ticks;
        run_.family.follow(run_.world.events());
    }
    if (runsBegun_ >= trial_.seeds) return false;
    ++runsBegun_;
    earlierCounts_ += count();
    trial_.playfield.seed = (trial_.playfield.seed + 1) & kMaxSeed;
    run_ = Run(trial_);
    return true;
}

double TrialRun::finish(const Poll& poll) {
    for (bool goesOn = true; goesOn; goesOn = advance())
        if (poll) poll();
    return static_cast<double>(earlierCounts_ + count()) / runsBegun_;
}

std::uint64_t TrialRun::count() const {
    const Goal goal = trial_.aim.goal;
    if (goal <= Goal::Survival) return run_.family.count(goal);
    if (goal == Goal::Mutants)
        return world().locateDesigns([&](DesignIndex i) { return world().designs()[i].isMutant; }).size();
    const RobugType team = teamOf(trial_);
    if (goal == Goal::Wins) return world().arena().verdict.value_or(Verdict()).winner == team ? 1 : 0;
    const auto rivalsIn = [&](const Playfield& field) {
        return std::ssize(field.robugs) - std::ranges::count(field.robugs, team, &Robug::type);
    };
    return std::max<std::int64_t>(0, rivalsIn(trial_.playfield) - rivalsIn(world().snapshot()));
}

// Inline, since it is asked at every tick, and that of a small world is only a few hundred instructions.
inline bool TrialRun::isRunOver() const {
    const Goal goal = trial_.aim.goal;
    if (run_.ticks >= trial_.aim.ticks) return true;
    if (goal == Goal::Wins) return run_.world.arena().verdict.has_value();
    if (goal == Goal::Mutants) return run_.world.population() == 0;
    return run_.family.isOver(goal) || (goal != Goal::Population && hasPassed()) || hasLostRobug();
}

}  // namespace robugs
