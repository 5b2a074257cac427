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

std::uint64_t robugsOutside(RobugType team, const Playfield& playfield) {
    return playfield.robugs.size() - std::ranges::count(playfield.robugs, team, &Robug::type);
}

}  // namespace

TrialRun::TrialRun(Trial trial) : trial_(readyToRun(std::move(trial))), world_(trial_.playfield) {
    const std::vector<Robug>& robugs = trial_.playfield.robugs;
    if (const auto tried = std::ranges::find(robugs, trial_.design, &Robug::design); tried != robugs.end())
        team_ = tried->type;
    beginRun();
}

void TrialRun::beginRun() {
    // Without events the family stands still, and a game pays nothing for it.
    world_.recordEvents(trial_.aim.goal <= Goal::Survival);
    family_ = Family(trial_.playfield, trial_.design);
    ticks_ = 0;
}

bool TrialRun::advance() {
    const std::uint64_t workBesideRobugs = 1 + world_.rules().foodGrowthThousandths / 1000;
    for (std::uint64_t work = 0; !isRunOver(); work += world_.population() + workBesideRobugs) {
        if (work >= kWorkOfAnAdvance) return true;
        world_.step();
        ++ticks_;
        family_.follow(world_.events());
    }
    if (run_ + 1 >= trial_.seeds) return false;
    ++run_;
    earlierCounts_ += count();
    trial_.playfield.seed = (trial_.playfield.seed + 1) & kMaxSeed;
    world_ = World(trial_.playfield);
    beginRun();
    return true;
}

double TrialRun::finish(const Poll& poll) {
    for (bool goesOn = true; goesOn; goesOn = advance())
        if (poll) poll();
    return static_cast<double>(earlierCounts_ + count()) / (run_ + 1);
}

std::uint64_t TrialRun::count() const {
    switch (trial_.aim.goal) {
    case Goal::Eaten: return family_.eaten();
    case Goal::Population: return family_.alive();
    case Goal::Kills: return family_.kills();
    case Goal::Survival: return family_.ticksLived();
    case Goal::Wins: return world_.arena().verdict.value_or(Verdict()).winner == team_ ? 1 : 0;
    case Goal::Defeated: {
        const std::uint64_t atFirst = robugsOutside(team_, trial_.playfield);
        return atFirst - std::min(atFirst, robugsOutside(team_, world_.snapshot()));
    }
    case Goal::Mutants: return world_.locateDesigns([&](DesignIndex i) { return world_.designs()[i].isMutant; }).size();
    }
    return 0;
}

// Inline, since it is asked at every tick, and that of a small world is only a few hundred instructions.
inline bool TrialRun::isRunOver() const {
    const Goal goal = trial_.aim.goal;
    if (ticks_ >= trial_.aim.ticks) return true;
    if (goal == Goal::Wins) return world_.arena().verdict.has_value();
    if (goal == Goal::Mutants) return world_.population() == 0;
    // The dead may have missiles in flight.
    if (family_.isGoneForGood() && goal != Goal::Kills) return true;
    return goal != Goal::Population && (hasPassed() || hasLostRobug());
}

}  // namespace robugs
