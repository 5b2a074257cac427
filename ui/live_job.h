#pragma once

#include <QFuture>
#include <QPromise>
#include <QThreadPool>
#include <cstdint>
#include <functional>

#include "core/host/turns.h"

namespace robugs {

/// Long work whose results a window shows as they come. Nothing but its destruction ever waits for it.
class LiveJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Running, Paused, Ended };

    ~LiveJob() override;

    State state() const { return state_; }
    bool isRunning() const { return state_ == State::Running; }
    /// Why it ended, if it failed.
    const QString& failure() const { return failure_; }
    /// An end is for good, and the results so far stay.
    void setState(State state);

Q_SIGNALS:
    void changed();

protected:
    /// `work` runs on a thread of its own. It must own all that it reads, and reach the job only through `publish`.
    void start(std::function<void(QPromise<void>&)> work);
    /// Has the window's thread make a change, unless the job has ended by then. A future would keep every result.
    void publish(std::function<void()> change);
    /// All cores but one. In lockstep, the job's own thread alone.
    static int threadsToUse();

private:
    State state_ = State::Running;
    QString failure_;
    Turns turns_;
    QFuture<void> future_;
    QThreadPool thread_;  // last, so that its work ends first
};

}  // namespace robugs
