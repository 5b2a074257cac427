#include "ui/live_job.h"

#include <QtConcurrentRun>
#include <algorithm>

#include "ui/work_outcome.h"

namespace robugs {

LiveJob::~LiveJob() {
    future_.cancel();
    turns_.release();
}

void LiveJob::setState(State state) {
    if (state_ == State::Ended) return;
    state_ = state;
    state == State::Ended ? future_.cancel() : future_.setSuspended(state == State::Paused);
    turns_.setPaused(state == State::Paused);
    if (state == State::Ended) turns_.release();
    Q_EMIT changed();
}

void LiveJob::start(std::function<void(QPromise<void>&)> work) {
    const auto end = [this](const WorkOutcome& outcome) {
        failure_ = outcome.cause;
        state_ = State::Ended;
    };
    const WorkOutcome started = outcomeOf([&] {
        requireSpareThread();
        future_ = QtConcurrent::run(&thread_, [this, end, job = std::move(work)](QPromise<void>& promise) {
            turns_.awaitNext();
            publish([end, outcome = outcomeOf([&] { job(promise); })] { end(outcome); });
            turns_.leave();
        });
    });
    if (started.isDone) return;
    turns_.release();
    // Later, when whoever made the job is listening.
    QMetaObject::invokeMethod(
        this, [this, end, started] { publish([end, started] { end(started); }); }, Qt::QueuedConnection);
}

void LiveJob::publish(std::function<void()> change) {
    QMetaObject::invokeMethod(this, [this, change = std::move(change)] {
        if (state_ == State::Ended) return;
        change();
        Q_EMIT changed();
    });
}

int LiveJob::threadsToUse() {
    return Turns::isLockstep() ? 1 : std::max(1, QThread::idealThreadCount() - 1);
}

}  // namespace robugs
