#include "playfields/descent/descent_job.h"

#include "core/host/parallel.h"
#include "ui/background_job.h"

namespace robugs {

DescentJob::DescentJob(Plan plan) {
    start([this, given = std::move(plan), threads = threadsToUse()](QPromise<void>& promise) {
        const Poll poll = sharedPoll(progressOf(promise), [] { return 0.0; });
        Descent traced = descentOf(given.tree, given.place, given.playfield->rules, poll);
        for (DescentStep& step : traced)
            if (const auto known = given.known.find(step.record->origin()); known != given.known.end())
                step.worth = known->second;
        publish([this, traced] { descent_ = traced; });
        for (std::size_t i = 0; given.tries && i < traced.size(); ++i) {
            if (!traced[i].awaitsTrial()) continue;
            const Worth worth = tryMutation(*given.playfield, *traced[i].record, {.threads = threads}, poll);
            publish([this, i, worth] { descent_[i].worth = worth; });
        }
    });
}

}  // namespace robugs
