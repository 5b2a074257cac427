#include "lab/matches/match_job.h"

#include <QElapsedTimer>
#include <algorithm>

#include "ui/background_job.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr qint64 kLeastBatchMs = 80;
constexpr int kLongestEntrantName = 60;

std::vector<std::string> distinctNamesOf(const QList<Entrant>& entrants) {
    std::vector<std::string> names;
    for (const Entrant& entrant : entrants) {
        const QString wanted = entrant.name.simplified().left(kLongestEntrantName);
        std::string name = wanted.toStdString();
        for (int copy = 2; std::ranges::count(names, name) != 0; ++copy)
            name = MatchJob::tr("%1 (%2)").arg(wanted, QString::number(copy)).toStdString();
        names.push_back(std::move(name));
    }
    return names;
}

std::vector<std::size_t> gamesSeedBySeed(const Schedule& schedule, bool isChallenge) {
    std::vector<std::size_t> games;
    for (std::size_t seed = 0; seed < schedule.seeds(); ++seed)
        for (std::size_t a = 0; a < (isChallenge ? 1 : schedule.entrants()); ++a)
            for (std::size_t b = a + 1; b < schedule.entrants(); ++b)
                for (const std::size_t leg : {0U, 1U}) games.push_back(schedule.firstGameOf(a, b) + 2 * seed + leg);
    return games;
}

}  // namespace

QString MatchResults::nameOf(std::size_t entrant) const {
    return toQString(report.names[entrant]);
}

MatchJob::MatchJob(Plan plan) {
    start([this, plan = std::move(plan)](QPromise<void>& promise) { play(plan, progressOf(promise)); });
}

void MatchJob::play(const Plan& plan, const Progress& progress) {
    const std::vector<std::string> names = distinctNamesOf(plan.entrants);
    std::vector<DesignPtr> designs;
    for (const Entrant& entrant : plan.entrants) {
        Circuit circuit = *entrant.circuit;
        circuit.name = names[designs.size()];
        designs.push_back(makeDesign(std::move(circuit)));
    }
    const auto tournament = std::make_shared<const Tournament>(*plan.arena, designs, plan.seeds, plan.firstSeed);
    const std::vector<std::size_t> games = gamesSeedBySeed(tournament->schedule(), plan.isChallenge);
    MatchResults results{.tournament = tournament,
                         .designs = std::move(designs),
                         .report = reportOf(*tournament, names, GameResults(tournament->schedule().games())),
                         .planned = games.size()};
    tell(results);

    const int threads = threadsToUse();
    std::size_t batchSize = 2 * static_cast<std::size_t>(threads);
    while (results.played < games.size()) {
        QElapsedTimer clock;
        clock.start();
        const auto batch = std::span(games).subspan(results.played, std::min(batchSize, games.size() - results.played));
        const std::vector<GameResult> played = tournament->play(batch, threads, progress);
        for (std::size_t i = 0; i < batch.size(); ++i) results.report.results[batch[i]] = played[i];
        results.played += batch.size();
        const qint64 playing = clock.restart();
        tell(results);
        // Batches grow until telling of one costs little beside playing it.
        if (playing < std::max(kLeastBatchMs, 4 * clock.elapsed())) batchSize *= 2;
    }
}

void MatchJob::tell(MatchResults results) {
    results.table = results.report.table();
    results.ratings = ratingsOf(results.table);
    publish([this, fresh = std::make_shared<const MatchResults>(std::move(results))] { results_ = fresh; });
}

QString whyNoMatch(const Playfield& playfield, const Headcount& headcount) {
    return outcomeOf([&] { Venue::sidesOf(playfield, headcount); }).cause;
}

}  // namespace robugs
