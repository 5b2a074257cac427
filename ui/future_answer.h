#pragma once

#include <QFuture>
#include <QPromise>
#include <QThreadPool>
#include <memory>

#include "ui/work_outcome.h"

namespace robugs {

/// Works something out on another thread, while the user goes on. `work` must own all that it reads, since nothing
/// waits for it. If it throws, the answer is an empty one.
template <class Work>
auto futureAnswer(Work work) {
    using Answer = decltype(work());
    const auto promise = std::make_shared<QPromise<Answer>>();
    promise->start();
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        Answer answer;
        outcomeOf([&] { answer = work(); });
        promise->addResult(std::move(answer));
        promise->finish();
    });
    return promise->future();
}

}  // namespace robugs
