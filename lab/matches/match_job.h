#pragma once

#include <QObject>
#include <atomic>
#include <memory>
#include <thread>

#include "core/history/frame.h"
#include "core/matches/report.h"
#include "lab/matches/entrant.h"

namespace robugs {

/// A tournament as far as it has come. It never changes.
struct MatchResults {
    std::shared_ptr<const Tournament> tournament;
    std::vector<DesignPtr> designs;  ///< of the entrants, under their names in the report
    TournamentReport report;         ///< no two of its names are alike
    CrossTable table;
    std::vector<Rating> ratings;
    std::size_t played = 0;
    std::size_t planned = 0;

    QString nameOf(std::size_t entrant) const;
    /// The start of a game, named after it.
    Playfield replay(std::size_t game) const;
};

/// Plays a tournament on all cores but one, seed by seed, so that every pair's results fill in together. It begins at
/// once, and nothing but its destruction ever waits for it.
class MatchJob : public QObject {
    Q_OBJECT

public:
    struct Plan {
        PlayfieldPtr arena;
        QList<Entrant> entrants;
        std::uint64_t seeds = 1;
        std::uint64_t firstSeed = 1;
        bool isChallenge = false;  ///< only the games of the first entrant are played
    };

    explicit MatchJob(Plan plan);
    ~MatchJob() override;

    bool isRunning() const { return isRunning_; }
    /// As of the last `changed`. Null until the tournament is set up.
    const std::shared_ptr<const MatchResults>& results() const { return results_; }
    /// Why it ended, if it failed.
    const QString& failure() const { return failure_; }
    /// The results so far stay.
    void cancel();

Q_SIGNALS:
    void changed();

private:
    void run(const Plan& plan);
    void play(const Plan& plan);
    void publish(MatchResults results);

    std::shared_ptr<const MatchResults> results_;
    QString failure_;
    bool isRunning_ = true;
    std::atomic<bool> isCancelled_ = false;
    std::thread thread_;
};

/// Why a playfield cannot host a match. Empty if it can.
QString whyNoMatch(const Playfield& playfield);

}  // namespace robugs
