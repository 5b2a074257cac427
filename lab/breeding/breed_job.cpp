#include "lab/breeding/breed_job.h"

#include <QDeadlineTimer>

#include "core/breeding/breeder.h"
#include "ui/background_job.h"

namespace robugs {
namespace {

constexpr int kMillisecondsBetweenBreedNews = 100;
constexpr std::size_t kMostBreedSamples = 2000;

/// Keeps every `stride`th generation, and the last.
struct BreedSampler {
    void add(const BreedStatus& status) {
        if (samples.size() == kMostBreedSamples) {
            for (std::size_t i = 0; 2 * i < samples.size(); ++i) samples[i] = samples[2 * i];
            samples.resize(kMostBreedSamples / 2);
            stride *= 2;
        } else if (isLastExtra) {
            samples.pop_back();
        }
        samples.push_back({static_cast<double>(status.evaluations), status.best, status.mean});
        isLastExtra = (status.generations - 1) % stride != 0;
    }

    std::vector<BreedJob::Sample> samples;
    std::uint64_t stride = 1;
    bool isLastExtra = false;
};

}  // namespace

BreedJob::BreedJob(PlayfieldPtr playfield, BreedSettings settings, std::vector<PlayfieldPtr> others)
    : playfield_(std::move(playfield)), settings_(std::move(settings)) {
    others.insert(others.begin(), playfield_);
    start([this, grounds = std::move(others), wanted = settings_](QPromise<void>& promise) {
        std::vector<Playfield> playfields;
        playfields.reserve(grounds.size());
        for (const PlayfieldPtr& ground : grounds) playfields.push_back(*ground);
        Breeder breeder(playfields, wanted);
        search(breeder, promise);
    });
}

void BreedJob::search(Breeder& breeder, QPromise<void>& promise) {
    const Progress progress = progressOf(promise);
    BreedSampler sampler;
    QDeadlineTimer rest;
    const auto tell = [&] {
        if (sampler.samples.empty()) return;
        publish([this, status = breeder.status(), samples = sampler.samples] {
            status_ = status;
            samples_ = samples;
        });
        rest.setRemainingTime(kMillisecondsBetweenBreedNews);
    };
    // A search may be stopped at any time, so champions are examined as it goes, but ever less often.
    std::uint64_t nextExamination = 0;
    for (bool isOver = false; !isOver && !promise.isCanceled();) {
        try {
            report(progress, 0);
            if (!breeder.isDone()) {
                breeder.step(threadsToUse(), progress);
                sampler.add(breeder.status());
            }
            if (const BreedStatus& status = breeder.status();
                breeder.isDone() ||
                (status.isChampionBred && !status.unseen && status.evaluations >= nextExamination)) {
                breeder.examine(threadsToUse(), progress);
                nextExamination = status.evaluations + status.evaluations / 4;
            }
            isOver = breeder.isDone();
            if (rest.hasExpired() || isOver) tell();
        } catch (const Cancelled&) {
            tell();
            promise.suspendIfRequested();
        }
    }
}

}  // namespace robugs
