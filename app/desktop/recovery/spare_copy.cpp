#include "app/desktop/recovery/spare_copy.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QThreadPool>
#include <utility>

#include "app/desktop/recovery/recovery_folder.h"
#include "playfields/playfield_document.h"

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
    if (const auto* world = qobject_cast<PlayfieldDocument*>(&document)) {
        connect(world, &PlayfieldDocument::frameChanged, this, [this] {
            if (std::exchange(isBehindEdits_, false)) noteChange();
        });
    }
    noteChange();
}

void SpareCopy::discard() {
    timer_.stop();
    written_.reset();
    if (calledOff_) *std::exchange(calledOff_, nullptr) = true;
    if (std::exchange(mayExist_, false)) writer_.start([&folder = folder_, name = name_] { folder.remove(name); });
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
    if (calledOff_ || !rested_.hasExpired() || document_.catchUpJob()) {
        timer_.start(pause_);
        return;
    }
    const Document::Capture capture = document_.capture();
    // A look back along the timeline must not replace a copy that has the later edits.
    const auto* world = qobject_cast<PlayfieldDocument*>(&document_);
    isBehindEdits_ = world != nullptr && capture.revision != world->frame().history.revision;
    const Version version{capture.revision, document_.path()};
    if (written_ == version || (written_ && isBehindEdits_)) return;

    written_ = version;
    mayExist_ = true;
    calledOff_ = std::make_shared<std::atomic<bool>>(false);
    writer_.start([self = QPointer(this), &folder = folder_, name = name_, capture, calledOff = calledOff_,
                   origin = CopyOrigin{document_.title(), document_.path(), knownStamp(document_)}] {
        QElapsedTimer clock;
        clock.start();
        QString failure;
        try {
            folder.write(name, origin, capture.fileText([&](double /*done*/) { return !*calledOff; }));
        } catch (const FileError& error) {
            failure = QString::fromUtf8(error.cause());
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(qApp, [self, calledOff, failure, took = std::chrono::milliseconds(clock.elapsed())] {
            if (self && !*calledOff) self->finishWriting(failure, took);
        });
    });
}

void SpareCopy::finishWriting(const QString& failure, std::chrono::milliseconds took) {
    calledOff_.reset();
    rested_.setRemainingTime(took * kRestPerCopyTime +
                             (failure.isEmpty() ? std::chrono::seconds() : kRestAfterFailedCopy));
    const bool wasFailing = std::exchange(isFailing_, !failure.isEmpty());
    if (!isFailing_) return;
    written_.reset();
    noteChange();
    if (!wasFailing) Q_EMIT failed(failure);
}

}  // namespace robugs
