#pragma once

#include <QtConcurrentRun>

#include "core/host/parallel.h"

namespace robugs {

/// Has a pool call `job` with a promise. If the system will start no thread, Qt would only log that and never finish,
/// so then the job is done here and now, after the pool's earlier ones.
template <class Result, class Job>
QFuture<Result> startJob(QThreadPool& pool, const Job& job) {
    if (startableThreads(1) == 1) return QtConcurrent::run(&pool, [job](QPromise<Result>& promise) { job(promise); });
    pool.waitForDone();
    QPromise<Result> promise;
    promise.start();
    job(promise);
    promise.finish();
    return promise.future();
}

}  // namespace robugs
