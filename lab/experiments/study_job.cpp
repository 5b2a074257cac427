#include "lab/experiments/study_job.h"

#include <QDeadlineTimer>
#include <atomic>

#include "core/host/parallel.h"
#include "ui/background_job.h"

namespace robugs {
namespace {

constexpr int kMillisecondsBetweenStudyNews = 100;
/// A report takes a lock, which would hold up the threads of a small world.
constexpr std::uint64_t kTicksBetweenStudyReports = 32;

}  // namespace

StudyJob::StudyJob(std::shared_ptr<Findings> findings)
    : findings_(std::move(findings)),
      done_(static_cast<double>(findings_->finished()) / static_cast<double>(findings_->study()->runs())) {
    start([this, study = findings_->study(), runs = findings_->runsToDo(), before = done_](QPromise<void>& promise) {
        const double allTicks = static_cast<double>(study->runs()) * static_cast<double>(study->replicates().ticks);
        std::atomic<std::uint64_t> ticksDone = 0;
        QDeadlineTimer rest;
        const Poll tell = sharedPoll(progressOf(promise), [&] {
            const double done = before + static_cast<double>(ticksDone) / allTicks;
            if (rest.hasExpired()) {
                publish([this, done] { done_ = done; });
                rest.setRemainingTime(kMillisecondsBetweenStudyNews);
            }
            return done;
        });
        inParallel(runs.size(), threadsToUse(), [&](std::size_t i) {
            std::uint64_t untold = 0;
            tell();
            auto run = std::make_shared<const FinishedRun>(FinishedRun::of(*study, runs[i], [&] {
                if (promise.isCanceled()) throw Cancelled();
                if (++untold < kTicksBetweenStudyReports) return;
                ticksDone += std::exchange(untold, 0);
                tell();
            }));
            ticksDone += untold;
            publish([this, run = std::move(run)] { findings_->add(run); });
        });
    });
}

}  // namespace robugs
