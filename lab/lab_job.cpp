#include "lab/lab_job.h"

#include <QtConcurrentRun>
#include <algorithm>

#include "ui/work_outcome.h"

namespace robugs {

void LabJob::setState(State state) {
    if (state_ == State::Ended) return;
    state_ = state;
    state == State::Ended ? future_.cancel() : future_.setSuspended(state == State::Paused);
    Q_EMIT changed();
}

void LabJob::start(std::function<void(QPromise<void>&)> work) {
    const auto end = [this](const WorkOutcome& outcome) {
        failure_ = outcome.cause;
        state_ = State::Ended;
    };
    const WorkOutcome started = outcomeOf([&] {
        requireSpareThread();
        future_ = QtConcurrent::run(&thread_, [this, end, job = std::move(work)](QPromise<void>& promise) {
            publish([end, outcome = outcomeOf([&] { job(promise); })] { end(outcome); });
        });
    });
    // Later, when whoever made the job is listening.
    if (!started.isDone)
        QMetaObject::invokeMethod(
            this, [this, end, started] { publish([end, started] { end(started); }); }, Qt::QueuedConnection);
}

void LabJob::publish(std::function<void()> change) {
    QMetaObject::invokeMethod(this, [this, change = std::move(change)] {
        if (state_ == State::Ended) return;
        change();
        Q_EMIT changed();
    });
}

int LabJob::threadsToUse() {
    return std::max(1, QThread::idealThreadCount() - 1);
}

}  // namespace robugs
