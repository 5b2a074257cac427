#include "app/desktop/recovery/spare_copy.h"

#include <QElapsedTimer>
#include <utility>

#include "app/desktop/recovery/recovery_folder.h"
#include "ui/document.h"
#include "ui/start_job.h"

namespace robugs {
namespace {

constexpr std::chrono::seconds kLongestWithoutCopy{20};
constexpr std::chrono::seconds kRestAfterFailedCopy{30};
// However large the world, copying it takes no more than a tenth of the time.
constexpr int kRestPerCopyTime = 9;

}  // namespace

SpareCopy::SpareCopy(Document& document, QString name, RecoveryFolder& folder, QThreadPool& writer,
                     std::chrono::milliseconds pause)
    : document_(document), name_(std::move(name)), folder_(folder), writer_(writer), pause_(pause) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SpareCopy::write);
    connect(&document, &Document::statusChanged, this, &SpareCopy::noteChange);
    connect(&writing_, &QFutureWatcherBase::finished, this, &SpareCopy::finishWriting);
    noteChange();
}

void SpareCopy::discard() {
    timer_.stop();
    written_.reset();
    writing_.cancel();
    if (std::exchange(mayExist_, false))
        startJob<void>(writer_, [&folder = folder_, name = name_](QPromise<void>&) { folder.remove(name); });
}

void SpareCopy::noteChange() {
    if (!document_.isModified()) {
        discard();
        return;
    }
    if (!timer_.isActive())
        overdue_.setRemainingTime(kLongestWithoutCopy);
    else if (overdue_.hasExpired())
        return;
    timer_.start(std::max(pause_, std::chrono::milliseconds(rested_.remainingTime())));
}

void SpareCopy::write() {
    if (!document_.isModified()) {
        discard();
        return;
    }
    // A capture would make the window wait for edits that are on their way.
    if (writing_.isRunning() || !rested_.hasExpired() || !document_.isSettled()) {
        timer_.start(pause_);
        return;
    }
    const Document::Capture capture = document_.capture();
    const Version version{capture.revision, document_.path()};
    // A look back along the timeline must not replace a copy that has the later edits.
    if (written_ == version || (written_ && capture.lacksLaterEdits)) return;

    written_ = version;
    mayExist_ = true;
    const CopyOrigin origin{document_.title(), fileOf(document_), knownStamp(document_)};
    writing_.setFuture(
        startJob<Writing>(writer_, [&folder = folder_, name = name_, capture, origin](QPromise<Writing>& promise) {
            QElapsedTimer clock;
            clock.start();
            QString failure;
            try {
                folder.write(name, origin, capture.fileText([&](double /*done*/) { return !promise.isCanceled(); }));
            } catch (const FileError& error) {
                failure = QString::fromUtf8(error.cause());
            } catch (const std::exception& error) {
                failure = QString::fromUtf8(error.what());
            }
            promise.addResult(Writing{failure, std::chrono::milliseconds(clock.elapsed())});
        }));
}

void SpareCopy::finishWriting() {
    if (writing_.isCanceled()) return;
    const auto [failure, took] = writing_.result();
    rested_.setRemainingTime(took * kRestPerCopyTime +
                             (failure.isEmpty() ? std::chrono::seconds() : kRestAfterFailedCopy));
    const bool wasFailing = std::exchange(isFailing_, !failure.isEmpty());
    if (!isFailing_) return;
    written_.reset();
    noteChange();
    if (!wasFailing) Q_EMIT failed(failure);
}

}  // namespace robugs
