#include "core/challenges/grading.h"

#include <limits>

#include "core/arena/standing.h"
#include "core/base/error.h"
#include "core/base/phrases.h"
#include "core/base/words.h"

namespace robugs {
namespace {

/// 0 for a goal that has no natural end.
std::uint64_t allThereIs(Goal goal, const Playfield& field, const Robug& tried) {
    const Map& map = field.map;
    switch (goal) {
    case Goal::Eaten: return map.count(Cell::Food);
    case Goal::Wins: return 1;
    case Goal::Reach:
    case Goal::Parked: return field.arena.locations.size();
    case Goal::Visited:
    case Goal::Pattern: return static_cast<std::uint64_t>(map.width()) * map.height() - map.count(Cell::Wall);
    case Goal::Table: return field.challenge->table.rows.size();
    case Goal::Defeated: return field.robugs.size() - std::ranges::count(field.robugs, tried.type, &Robug::type);
    default: return 0;
    }
}

Trial trialOfCase(Playfield field) {
    Aim aim = field.challenge->aim;
    const DesignIndex design = findDesign(field.designs, field.challenge->design).value();
    const auto tried = std::ranges::find(field.robugs, design, &Robug::design);
    if (tried == field.robugs.end() && aim.goal != Goal::Table)
        throw Error(say("no robug has the design {0}", {inQuotes(field.challenge->design)}));
    if (const std::string lack = whyNotFor(aim.goal, field); !lack.empty()) throw Error(lack);
    if (aim.target == 0) aim.target = allThereIs(aim.goal, field, tried != field.robugs.end() ? *tried : Robug());
    if (aim.target == 0) throw Error(say("the goal {0} needs a target", {word(aim.goal)}));
    if (aim.goal == Goal::Table) aim.ticks = field.challenge->table.rows.size();
    if (aim.goal == Goal::Wins && !hasEnding(field.rules)) field.rules.lastTeamWins = true;
    return {.playfield = std::move(field), .design = design, .aim = aim};
}

std::uint64_t partsCounted(const Design& design) {
    return std::ranges::count_if(design.graph().nodes,
                                 [](const Graph::Node& node) { return info(node.kind).role != PartRole::Pin; });
}

}  // namespace

Grader::Grader(const Playfield& playfield) : challenge_(playfield.challenge) {
    if (!challenge_) throw Error(say("this playfield has no [challenge]"));
    if (challenge_->caseCount() > 1) requireCaseSize(playfield);
    for (std::size_t number = 0; number < challenge_->caseCount(); ++number) {
        try {
            cases_.push_back(trialOfCase(caseOf(playfield, number)));
        } catch (const Error& error) {
            throw Error(say("in case {0}, {1}", {std::to_string(number + 1), error.what()}));
        }
    }
}

Trial Grader::trialOf(std::size_t number, int run, DesignPtr design) const {
    Trial trial = cases_.at(number);
    trial.playfield.seed = (trial.playfield.seed + run) & kMaxSeed;
    if (design) substituteDesign(trial.playfield, trial.design, std::move(design));
    return trial;
}

std::string Grader::refusalOf(const Design& design) const {
    const Netlist& netlist = design.netlist();
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i)
        if (const PartKind kind = netlist.nodes[i].kind; !challenge_->allows(kind))
            return say("part {0} is of the kind {1}, which this challenge does not allow",
                       {inQuotes(netlist.names[i]), info(kind).word});
    if (const std::uint64_t parts = partsCounted(design); challenge_->maxParts && parts > *challenge_->maxParts)
        return say("it has {0} parts, and this challenge allows at most {1}",
                   {std::to_string(parts), std::to_string(*challenge_->maxParts)});
    return {};
}

Grade Grader::grade(const DesignPtr& design, const Poll& poll) const {
    Grade grade{.refusal = refusalOf(*design)};
    if (!grade.refusal.empty()) return grade;
    std::uint64_t ticks = 0;
    for (std::size_t number = 0; number < cases_.size(); ++number) {
        const Aim& aim = cases_[number].aim;
        CaseMark mark{.score = std::numeric_limits<std::uint64_t>::max()};
        for (int seed = 0; seed < challenge_->seeds; ++seed) {
            TrialRun run(trialOf(number, seed, design));
            run.finish(poll);
            const bool hasPassed = run.hasPassed();
            if (!hasPassed && std::exchange(mark.hasPassed, false)) mark.tellingRun = seed;
            mark.score = std::min(mark.score, run.count());
            mark.ticks += hasPassed && !isJudgedAtEnd(aim.goal) && aim.goal != Goal::Table ? run.ticks() : aim.ticks;
        }
        ticks += mark.ticks;
        grade.cases.push_back(mark);
    }
    grade.hasPassed = std::ranges::all_of(grade.cases, &CaseMark::hasPassed);
    grade.scores = {partsCounted(*design), ticks, design->graph().remembered.size()};
    return grade;
}

}  // namespace robugs
