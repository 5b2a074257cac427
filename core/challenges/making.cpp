#include "core/challenges/making.h"

#include "core/base/error.h"
#include "core/base/phrases.h"
#include "core/challenges/attempt.h"
#include "core/challenges/grading.h"

namespace robugs {

Challenge provenChallenge(Playfield playfield, Challenge draft, const DesignPtr& solution, const Poll& poll) {
    const auto graderOfDraft = [&] {
        playfield.challenge = std::make_shared<const Challenge>(draft);
        return Grader(playfield);
    };
    if (draft.aim.goal == Goal::Pattern) {
        const Grader blank = graderOfDraft();
        for (std::size_t number = 0; number < draft.caseCount(); ++number) {
            TrialRun run(blank.trialOf(number, 0, solution));
            run.finish(poll);
            (number == 0 ? draft.pattern : draft.cases[number - 1].pattern.emplace()) = run.world().marks();
        }
    }
    const Grader grader = graderOfDraft();
    const Grade grade = grader.grade(solution, poll);
    if (!grade.refusal.empty()) throw Error(say("your solution is refused: {0}", {grade.refusal}));
    for (std::size_t number = 0; number < grade.cases.size(); ++number) {
        if (grade.cases[number].hasPassed) continue;
        const Attempt attempt = attemptOf(grader.trialOf(number, grade.cases[number].tellingRun, solution), poll);
        throw Error(say("your solution fails case {0}. {1}", {std::to_string(number + 1), attempt.account}));
    }
    std::ranges::copy(grade.scores, draft.par.begin());
    return draft;
}

}  // namespace robugs
