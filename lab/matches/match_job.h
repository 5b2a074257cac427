#pragma once

#include <memory>

#include "core/history/frame.h"
#include "core/matches/report.h"
#include "lab/matches/entrant.h"
#include "ui/live_job.h"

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
};

/// Plays a tournament at once, seed by seed, so that every pair's results fill in together.
class MatchJob : public LiveJob {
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

    /// As of the last `changed`. Null until the tournament is set up.
    const std::shared_ptr<const MatchResults>& results() const { return results_; }

private:
    void play(const Plan& plan, const Progress& progress);
    void tell(MatchResults results);

    std::shared_ptr<const MatchResults> results_;
};

/// Why a playfield cannot host a match. Empty if it can.
QString whyNoMatch(const Playfield& playfield, const Headcount& headcount);

}  // namespace robugs
