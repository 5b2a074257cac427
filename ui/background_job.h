#pragma once

#include <QFuture>
#include <QPromise>
#include <QString>
#include <functional>

#include "core/base/progress.h"

class QWidget;

namespace robugs {

/// Reports to a promise, and says to stop once its future is cancelled or asked to suspend.
Progress progressOf(QPromise<void>& promise);

/// For work that does not know how far along it is. `progress` must outlive it.
inline Poll pollOf(const Progress& progress) {
    return [&progress] { report(progress, 0); };
}

/// Returns when `future` is finished. Meanwhile windows are painted and worlds run, but nothing can be edited or
/// closed. If it takes more than a moment, a dialog shows `label`, its progress and Cancel.
/// If the program ends first, it cancels the future and returns at once.
void waitInDialog(QWidget* parent, const QString& label, const QFuture<void>& future);

/// Runs `job` on another thread, and waits for it in that way; on this one, if the system will start no other.
/// Throws whatever the job throws, which is Cancelled if it heeds the button.
void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job);

/// The same for a job that only makes an answer, so that Cancel counts even if the job never asks.
template <class Job>
auto computeInBackground(QWidget* parent, const QString& label, const Job& job) {
    decltype(job(Progress())) answer{};
    runInBackground(parent, label, [&](const Progress& progress) {
        answer = job(progress);
        report(progress, 1);
    });
    return answer;
}

}  // namespace robugs
