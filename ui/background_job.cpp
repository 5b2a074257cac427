#include "ui/background_job.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QTimer>
#include <QtConcurrentRun>
#include <exception>

#include "core/host/parallel.h"
#include "core/host/turns.h"
#include "ui/controls.h"
#include "ui/dialogs.h"

namespace robugs {
namespace {

constexpr int kQuietJobMilliseconds = 300;
constexpr int kJobProgressSteps = 1000;

/// Unlike QProgressDialog, it stays up after Cancel until the job has really stopped, and spins no event loop.
class JobDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(JobDialog)

public:
    JobDialog(QWidget* parent, const QString& label, const QFuture<void>& future)
        : QDialog(parent), buttons_(makeDialogButtons(this, QDialogButtonBox::Cancel)) {
        setObjectName("job");
        setModal(true);
        setMinimumWidth(360);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        auto* column = new QVBoxLayout(this);
        column->addWidget(makeParagraph({}, label));
        column->addWidget(bar);
        column->addWidget(buttons_);

        connect(&job_, &QFutureWatcherBase::progressValueChanged, bar, [bar](int steps) {
            if (steps == 0) return;
            bar->setMaximum(kJobProgressSteps);
            bar->setValue(steps);
        });
        job_.setFuture(future);
    }

    void reject() override {
        job_.cancel();
        buttons_->setEnabled(false);
    }

private:
    QFutureWatcher<void> job_;
    QDialogButtonBox* buttons_;
};

}  // namespace

Progress progressOf(QPromise<void>& promise) {
    promise.setProgressRange(0, kJobProgressSteps);
    return [&promise](double done) {
        Turns::noteProgress();
        promise.setProgressValue(static_cast<int>(done * kJobProgressSteps));
        return !promise.isCanceled() && !promise.future().isSuspending();
    };
}

void waitInDialog(QWidget* parent, const QString& label, const QFuture<void>& future) {
    const QPointer<QWidget> owner = parent;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer::singleShot(kQuietJobMilliseconds, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (future.isFinished()) return;
    // Not on the stack, because its owner may go first and take it along.
    const QPointer<JobDialog> dialog = new JobDialog(owner, label, future);
    dialog->show();
    loop.exec();
    delete dialog;
    if (!future.isFinished()) watcher.cancel();
}

void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job) {
    if (startableThreads(1) == 0) {
        job([](double /*done*/) { return true; });
        return;
    }
    // A cancelled future keeps no exception, so it could not tell a save that failed from one that was too far along
    // to stop. If it is cancelled early enough, the job never starts.
    std::exception_ptr failure = std::make_exception_ptr(Cancelled());
    Turns turns;
    const auto work = [&](QPromise<void>& promise) {
        turns.awaitNext();
        try {
            job(progressOf(promise));
            failure = nullptr;
        } catch (...) {
            failure = std::current_exception();
        }
        promise.finish();  // within the turn
        turns.leave();
    };
    QThreadPool thread;  // its own, so that it queues behind nothing
    waitInDialog(parent, label, QtConcurrent::run(&thread, work));
    turns.release();
    thread.waitForDone();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace robugs
