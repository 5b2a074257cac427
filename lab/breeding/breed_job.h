#pragma once

#include <QObject>
#include <QTimer>
#include <memory>
#include <thread>
#include <vector>

#include "core/breeding/settings.h"
#include "core/history/frame.h"

namespace robugs {

/// One search, on all cores but one. It begins at once, and nothing but its destruction ever waits for it.
class BreedJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Running, Paused, Ended };
    struct Sample {
        double evaluations;
        double best;
        double mean;
    };

    BreedJob(PlayfieldPtr playfield, BreedSettings settings);
    ~BreedJob() override;

    const Playfield& playfield() const { return *playfield_; }
    const BreedSettings& settings() const { return settings_; }
    State state() const { return state_; }
    /// As of the last `changed`. It has no champion until the starting design has been scored.
    const BreedStatus& status() const { return status_; }
    /// Of generations spread over the whole search, up to the last.
    const std::vector<Sample>& samples() const { return samples_; }
    /// Why it ended, if it failed.
    const QString& failure() const { return failure_; }

    /// A pause changes nothing about what the search finds.
    void pause();
    void resume();
    void stop();

Q_SIGNALS:
    void changed();

private:
    struct Search;

    void setState(State state);
    void collect();

    PlayfieldPtr playfield_;
    BreedSettings settings_;
    State state_ = State::Running;
    BreedStatus status_;
    std::vector<Sample> samples_;
    QString failure_;
    QTimer collector_;
    std::unique_ptr<Search> search_;
    std::thread thread_;
};

}  // namespace robugs
