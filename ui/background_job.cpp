#include "ui/background_job.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QEventLoop>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QThread>
#include <QTimer>
#include <atomic>
#include <exception>
#include <memory>

#include "ui/dialogs.h"

namespace robugs {
namespace {

constexpr int kQuietJobMilliseconds = 300;
constexpr int kJobProgressSteps = 1000;

struct JobState {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
};

/// Unlike QProgressDialog, it stays up after Cancel until the job has really stopped, and spins no event loop.
class JobDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(JobDialog)

public:
    JobDialog(QWidget* parent, const QString& label, JobState& state)
        : QDialog(parent), state_(state), buttons_(makeDialogButtons(this, QDialogButtonBox::Cancel)) {
        setObjectName("job");
        setModal(true);
        setMinimumWidth(360);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        text->setWordWrap(true);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        auto* column = new QVBoxLayout(this);
        column->addWidget(text);
        column->addWidget(bar);
        column->addWidget(buttons_);

        auto* refresh = new QTimer(this);
        connect(refresh, &QTimer::timeout, bar, [bar, &state] {
            if (state.done == 0) return;
            bar->setMaximum(kJobProgressSteps);
            bar->setValue(static_cast<int>(state.done * kJobProgressSteps));
        });
        refresh->start(50);
    }

    void reject() override {
        state_.cancelled = true;
        buttons_->setEnabled(false);
    }

private:
    JobState& state_;
    QDialogButtonBox* buttons_;
};

}  // namespace

void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job) {
    JobState state;
    std::exception_ptr failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            job([&state](double done) {
                state.done = done;
                return !state.cancelled;
            });
        } catch (...) {
            failure = std::current_exception();
        }
    }));

    const QPointer<QWidget> owner = parent;
    QEventLoop loop;
    bool finished = false;
    QObject::connect(thread.get(), &QThread::finished, &loop, [&] {
        finished = true;
        loop.quit();
    });
    thread->start();
    QTimer::singleShot(kQuietJobMilliseconds, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!finished) {
        // Not on the stack, because its owner may go first and take it along.
        const QPointer<JobDialog> dialog = new JobDialog(owner, label, state);
        dialog->show();
        loop.exec();
        delete dialog;
    }
    // If the program is ending, a job that waits for the interface would wait for ever.
    if (!finished) state.cancelled = true;
    thread->wait();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace robugs
