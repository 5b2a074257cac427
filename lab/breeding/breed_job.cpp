#include "lab/breeding/breed_job.h"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/breeding/breeder.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kBreedCollectMs = 100;
constexpr std::size_t kMostBreedSamples = 2000;

}  // namespace

/// The thread's side.
struct BreedJob::Search {
    void run(const Playfield& playfield, const BreedSettings& settings) {
        const WorkOutcome outcome = outcomeOf([&] {
            Breeder breeder(playfield, settings);
            while (!breeder.isDone() && awaitTurn()) step(breeder);
        });
        const std::scoped_lock lock(mutex);
        failure = outcome.cause;
        isOver = true;
    }

    bool awaitTurn() const {
        wanted.wait(State::Paused);
        return wanted != State::Ended;
    }

    void step(Breeder& breeder) {
        try {
            breeder.step(std::max(1, QThread::idealThreadCount() - 1),
                         [this](double /*done*/) { return wanted == State::Running; });
        } catch (const Cancelled&) {
            return;
        }
        const std::scoped_lock lock(mutex);
        status = breeder.status();
        if (samples.size() == kMostBreedSamples) {
            for (std::size_t i = 0; 2 * i < samples.size(); ++i) samples[i] = samples[2 * i];
            samples.resize(kMostBreedSamples / 2);
            stride *= 2;
        } else if (isLastSampleExtra) {
            samples.pop_back();
        }
        samples.push_back({static_cast<double>(status.evaluations), status.best, status.mean});
        isLastSampleExtra = (status.generations - 1) % stride != 0;
    }

    std::atomic<State> wanted = State::Running;
    std::mutex mutex;  ///< for all below
    BreedStatus status;
    std::vector<Sample> samples;
    std::uint64_t stride = 1;
    bool isLastSampleExtra = false;
    QString failure;
    bool isOver = false;
};

BreedJob::BreedJob(PlayfieldPtr playfield, BreedSettings settings)
    : playfield_(std::move(playfield)),
      settings_(std::move(settings)),
      search_(std::make_unique<Search>()),
      thread_([this] { search_->run(*playfield_, settings_); }) {
    connect(&collector_, &QTimer::timeout, this, &BreedJob::collect);
    collector_.start(kBreedCollectMs);
}

BreedJob::~BreedJob() {
    search_->wanted = State::Ended;
    search_->wanted.notify_one();
    thread_.join();
}

void BreedJob::pause() {
    setState(State::Paused);
}

void BreedJob::resume() {
    setState(State::Running);
}

void BreedJob::stop() {
    setState(State::Ended);
}

void BreedJob::setState(State state) {
    if (state_ == State::Ended) return;
    state_ = state;
    search_->wanted = state;
    search_->wanted.notify_one();
    collector_.start();
    collect();
}

void BreedJob::collect() {
    {
        const std::scoped_lock lock(search_->mutex);
        status_ = search_->status;
        samples_ = search_->samples;
        failure_ = search_->failure;
        if (search_->isOver) state_ = State::Ended;
    }
    if (state_ != State::Running) collector_.stop();
    Q_EMIT changed();
}

}  // namespace robugs
