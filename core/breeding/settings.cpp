#include "core/breeding/settings.h"

#include <algorithm>

#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/challenges/grading.h"

namespace robugs {

BreedSettings settingsOfChallenge(const Playfield& playfield) {
    const Grader grader(playfield);
    const Challenge& challenge = grader.challenge();
    return {.design = challenge.design,
            .goal = challenge.aim.goal,
            .ticks = grader.trialOf(0, 0, nullptr).aim.ticks,
            .target = 1,
            .seeds = challenge.seeds,
            .isChallenge = true};
}

DesignIndex designToBreed(const Playfield& playfield, const BreedSettings& settings) {
    const std::optional<DesignIndex> design = findDesign(playfield.designs, settings.design);
    if (!design || (settings.goal != Goal::Table && std::ranges::count(playfield.robugs, *design, &Robug::design) == 0))
        throw Error(say("no robug on the playfield has the design {0}, so there is nothing to score",
                        {inQuotes(settings.design)}));
    if (const std::string lack = whyNotFor(settings.goal, playfield); !lack.empty()) throw Error(lack);
    return *design;
}

}  // namespace robugs
