#include "core/trials/trial.h"
#include "core/base/phrases.h"
#include "core/engine/state.h"
#include "core/engine/tap.h"
#include "core/trials/bench_trial.h"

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

std::string whyNotFor(Goal goal, const Playfield& playfield) {
    if ((goal == Goal::Reach || goal == Goal::Parked) && playfield.arena.locations.empty())
        return say("the goal {0} needs victory locations", {word(goal)});
    if ((goal == Goal::Pattern || goal == Goal::Table) &&
        (!playfield.challenge || playfield.challenge->aim.goal != goal))
        return say("the goal {0} needs a challenge that has one", {word(goal)});
    return {};
}

TrialRun::TrialRun(Trial trial) : trial_(readyToRun(std::move(trial))), run_(trial_) {
    tread();
}

TrialRun::Run::Run(const Trial& trial) : world(trial.playfield), family(trial.playfield, trial.design) {
    if (trial.tap != nullptr) {
        engine::State& state = engine::State::of(world);
        state.tap = trial.tap;
        state.wasEdited = true;
    }
    // Without events the family stands still, and a game pays nothing for it.
    world.recordEvents(trial.aim.goal <= Goal::Survival || trial.recordsEvents);
    if (trial.aim.goal == Goal::Reach || trial.aim.goal == Goal::Visited)
        trodden.resize(static_cast<std::size_t>(world.bounds().width()) * world.bounds().height());
}

inline void TrialRun::tick() {
    run_.world.step();
    ++run_.ticks;
    run_.family.follow(run_.world.events());
    if (!run_.trodden.empty()) tread();
}

void TrialRun::tread() {
    if (run_.trodden.empty()) return;
    for (const Point cell : places()) {
        run_.cellsTrodden += hasTrodden(cell) ? 0 : 1;
        run_.trodden[cell.y * world().bounds().width() + cell.x] = true;
    }
}

std::vector<Point> TrialRun::places() const {
    const std::string& key = trial_.playfield.designs[trial_.design].key;
    return world().locateDesigns([&](DesignIndex i) { return world().designs()[i].key == key; });
}

bool TrialRun::step() {
    if (isRunOver()) return false;
    tick();
    return true;
}

bool TrialRun::advance() {
    const std::uint64_t workBesideRobugs = 1 + run_.world.rules().foodGrowthThousandths / 1000;
    for (std::uint64_t work = 0; !isRunOver(); work += run_.world.population() + workBesideRobugs) {
        if (work >= kWorkOfAnAdvance) return true;
        tick();
    }
    if (runsBegun_ >= trial_.seeds) return false;
    ++runsBegun_;
    earlierCounts_ += count();
    trial_.playfield.seed = (trial_.playfield.seed + 1) & kMaxSeed;
    run_ = Run(trial_);
    tread();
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
    if (goal == Goal::Table)
        return rowsRight(trial_.playfield.challenge->table, *trial_.playfield.designs[trial_.design].design,
                         world().seed());
    if (goal >= Goal::Reach && goal <= Goal::Pattern) return countOnGround();
    if (goal == Goal::Mutants)
        return world().locateDesigns([&](DesignIndex i) { return world().designs()[i].isMutant; }).size();
    const RobugType team = teamOf(trial_);
    if (goal == Goal::Wins) return world().arena().verdict.value_or(Verdict()).winner == team ? 1 : 0;
    const auto rivalsIn = [&](const Playfield& field) {
        return std::ssize(field.robugs) - std::ranges::count(field.robugs, team, &Robug::type);
    };
    return std::max<std::int64_t>(0, rivalsIn(trial_.playfield) - rivalsIn(world().snapshot()));
}

std::uint64_t TrialRun::countOnGround() const {
    const Goal goal = trial_.aim.goal;
    if (goal == Goal::Visited) return run_.cellsTrodden;
    if (goal == Goal::Pattern) {
        std::uint64_t right = 0;
        for (int y = 0; y < world().bounds().height(); ++y)
            for (int x = 0; x < world().bounds().width(); ++x)
                if (world().cell({x, y}) != Cell::Wall &&
                    world().marks().at({x, y}) == trial_.playfield.challenge->pattern.at({x, y}))
                    ++right;
        return right;
    }
    const std::vector<Point> here = goal == Goal::Parked ? places() : std::vector<Point>();
    return std::ranges::count_if(world().arena().locations, [&](const VictoryLocation& location) {
        return goal == Goal::Reach ? hasTrodden(location.at) : std::ranges::count(here, location.at) > 0;
    });
}

// Inline, since it is asked at every tick, and that of a small world is only a few hundred instructions.
inline bool TrialRun::isRunOver() const {
    const Goal goal = trial_.aim.goal;
    if (run_.ticks >= trial_.aim.ticks || (trial_.tap != nullptr && trial_.tap->hasSeenEnough())) return true;
    if (goal == Goal::Wins) return run_.world.arena().verdict.has_value();
    if (goal == Goal::Mutants) return run_.world.population() == 0;
    if (goal == Goal::Table) return true;
    return run_.family.isOver(goal) || (!isJudgedAtEnd(goal) && hasPassed()) || hasLostRobug();
}

}  // namespace robugs
