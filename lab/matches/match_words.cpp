#include "lab/matches/match_words.h"

#include <QLocale>
#include <QProgressBar>
#include <algorithm>

#include "lab/matches/match_job.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {

QString scoreText(const GameResult& game, int own) {
    const auto tells = [&](const std::array<std::int64_t, 2>& counts) {
        return game.winner ? counts[*game.winner] > counts[1 - *game.winner] : counts[0] != 0 || counts[1] != 0;
    };
    if (tells(game.points))
        return MatchJob::tr("%1 : %2 points").arg(groupedNumber(game.points[own]), groupedNumber(game.points[1 - own]));
    if (tells(game.fame)) {
        // With as many decimals as it takes to tell them apart.
        const auto fame = [&](int side, int decimals) {
            return QLocale().toString(static_cast<double>(game.fame[side]) / kFullFame, 'f', decimals);
        };
        const int decimals = game.winner && fame(0, 3) == fame(1, 3) ? 6 : 3;
        return MatchJob::tr("%1 : %2 fame").arg(fame(own, decimals), fame(1 - own, decimals));
    }
    return MatchJob::tr("%1 : %2 hit points")
        .arg(groupedNumber(game.hitPoints[own]), groupedNumber(game.hitPoints[1 - own]));
}

GameStory::GameStory(const MatchResults& results, std::size_t game, std::size_t entrant) {
    const Fixture fixture = results.report.schedule.fixture(game);
    const int own = fixture.players[0] == entrant ? 0 : 1;
    seed = QString::number(fixture.seed);
    side = translated(word(results.tournament->venue().sides()[own]));
    toolTip = MatchJob::tr("Seed %1, as %2. Click to watch.").arg(seed, side);
    const std::optional<GameResult>& played = results.report.results[game];
    if (!played) return;

    const bool isWon = played->winner == own;
    result = isWon ? MatchJob::tr("Won") : played->winner ? MatchJob::tr("Lost") : MatchJob::tr("Drawn");
    letter = isWon            ? MatchJob::tr("W", "one letter for Won")
             : played->winner ? MatchJob::tr("L", "one letter for Lost")
                              : MatchJob::tr("D", "one letter for Drawn");
    tint = faded(isWon ? kWonColour : played->winner ? kLostColour : kDrawnColour, 90);
    if (played->thirdWinner) {
        const QString place = isWon            ? MatchJob::tr("Ahead; %1 won")
                              : played->winner ? MatchJob::tr("Behind; %1 won")
                                               : MatchJob::tr("Level; %1 won");
        result = place.arg(translated(word(*played->thirdWinner)));
    }
    score = scoreText(*played, own);
    ticks = groupedNumber(played->ticks);
    toolTip = MatchJob::tr("%1 after %2 ticks, with %3.\n%4").arg(result, ticks, score, toolTip);
}

double shareWon(const Tally& tally) {
    return tally.games() == 0 ? 0 : static_cast<double>(tally.wins[0]) / static_cast<double>(tally.games());
}

QString percentText(double share) {
    return MatchJob::tr("%1%").arg(qRound(100 * share));
}

QString tallyText(const Tally& tally) {
    return MatchJob::tr("%1 won, %2 drawn, %3 lost")
        .arg(groupedNumber(tally.wins[0]), groupedNumber(tally.draws), groupedNumber(tally.wins[1]));
}

QString fightingAdvice(const Design& design) {
    const std::vector<Netlist::Node>& parts = design.netlist().nodes;
    const auto has = [&parts](PartKind kind) { return std::ranges::count(parts, kind, &Netlist::Node::kind) != 0; };
    const auto isWiredGun = [](const Netlist::Node& part) {
        return part.kind == PartKind::Gun && part.inputs[0] != Netlist::kNone;
    };
    if (!has(PartKind::Gun))
        return MatchJob::tr("It has no gun, so it cannot hit anyone. Add a Gun, and wire an Enemy radar to it.");
    if (std::ranges::none_of(parts, isWiredGun))
        return MatchJob::tr("Nothing is wired to its gun, so it never fires. Wire an Enemy radar to it.");
    if (!has(PartKind::EnemyRadar))
        return MatchJob::tr("It has no Enemy radar, so it fires blind. Add one, and wire it to the gun.");
    return {};
}

QString showProgress(const MatchJob& job, QProgressBar& bar) {
    const MatchResults* results = job.results().get();
    bar.setRange(0, results != nullptr ? static_cast<int>(results->planned) : 1);
    bar.setValue(results != nullptr ? static_cast<int>(results->played) : 0);
    if (!job.failure().isEmpty()) return MatchJob::tr("The games could not be played: %1").arg(job.failure());
    if (results == nullptr) return job.isRunning() ? MatchJob::tr("Setting up…") : MatchJob::tr("Cancelled.");
    const QString played = groupedNumber(results->played);
    const QString planned = groupedNumber(results->planned);
    if (job.isRunning()) return MatchJob::tr("Played %1 of %2 games…").arg(played, planned);
    if (results->played < results->planned) return MatchJob::tr("Cancelled after %1 of %2 games.").arg(played, planned);
    return MatchJob::tr("All %1 games are played. Click one to watch it.").arg(planned);
}

}  // namespace robugs
