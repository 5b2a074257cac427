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
    future_ = QtConcurrent::run(&thread_, [this, work = std::move(work)](QPromise<void>& promise) {
        publish([this, outcome = outcomeOf([&] { work(promise); })] {
            failure_ = outcome.cause;
            state_ = State::Ended;
        });
    });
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
