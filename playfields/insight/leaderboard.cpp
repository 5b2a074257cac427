#include "playfields/insight/leaderboard.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/world/survey.h"
#include "playfields/insight/fight_charts.h"
#include "playfields/insight/team_card.h"
#include "playfields/playfield_document.h"
#include "playfields/render/caption.h"
#include "playfields/render/colours.h"
#include "playfields/transport.h"
#include "ui/controls.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kLeaderboardRestMs = 100;

QString describeEnding(const Playfield& playfield) {
    const Rules& rules = playfield.rules;
    if (const auto& verdict = playfield.arena.verdict)
        return Leaderboard::tr("Decided at tick %1. Reset to play again.").arg(groupedNumber(verdict->tick));
    if (!hasEnding(rules)) return Leaderboard::tr("This game never ends. Objectives, in the options, can end it.");
    QStringList ways;
    if (const auto limit = static_cast<std::uint64_t>(rules.timeLimit); limit != 0)
        ways << Leaderboard::tr("Ticks left: %1 of %2.")
                    .arg(groupedNumber(limit - std::min(limit, playfield.tick)), groupedNumber(limit));
    if (rules.fameToWinThousandths != 0)
        ways << Leaderboard::tr("The first to a fame of %1 wins.")
                    .arg(QLocale().toString(rules.fameToWinThousandths / 1000.0));
    if (rules.lastTeamWins) ways << Leaderboard::tr("The last team standing wins.");
    return ways.join(' ');
}

}  // namespace

Leaderboard::Leaderboard(const PlayfieldDocument& document)
    : document_(document),
      verdict_(makeStrongLabel()),
      ending_(new QLabel),
      empty_(makeFaintLabel(tr("No team is here. Select robugs, and choose a team under Type."))),
      ranks_(new QVBoxLayout) {
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignCenter);
    verdict_->setWordWrap(true);
    verdict_->setFont(scaledFont(verdict_->font(), 1.4));
    ending_->setObjectName("ending");
    ending_->setWordWrap(true);
    empty_->setObjectName("noTeams");
    empty_->setWordWrap(true);
    ranks_->setSpacing(12);
    for (const RobugType team : kTeams) ranks_->addWidget(cards_[teamNumber(team)] = new TeamCard(team));

    QBoxLayout* column = makeColumn(new QWidget, 10, {12, 8, 12, 8});
    column->addWidget(verdict_);
    column->addWidget(ending_);
    column->addLayout(ranks_);
    column->addWidget(empty_);
    column->addWidget(new FightCharts(document));
    column->addStretch();
    setWidget(column->parentWidget());
    for (TeamCard* card : cards_) card->hide();
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Leaderboard"));

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (isStale_) followDocument();
    });
    connect(&document, &PlayfieldDocument::frameChanged, this, &Leaderboard::followDocument);
}

void Leaderboard::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    followDocument();
}

void Leaderboard::followDocument() {
    isStale_ = !isVisible() || (rest_.isActive() && document_.transport().isRunning());
    if (isStale_) return;
    const Playfield& playfield = document_.playfield();
    ending_->setText(describeEnding(playfield));
    showTeams(playfield);
    showVerdict(playfield.arena.verdict);
    rest_.start(kLeaderboardRestMs);
}

void Leaderboard::showTeams(const Playfield& playfield) {
    Standings standings = standingsOf(playfield);
    const std::optional<Verdict>& verdict = playfield.arena.verdict;
    std::ranges::stable_sort(standings, std::greater(), [&](const Standing& standing) {
        return std::pair(verdict && verdict->winner == standing.team, standing.score());
    });
    // A team that is wiped out stays on the board for the rest of the run.
    const bool isSameRun = playfield.tick > 0 && shownTick_ <= playfield.tick;
    shownTick_ = playfield.tick;
    bool isAnyListed = false;
    int rank = 0;
    for (const Standing& standing : standings) {
        TeamCard* card = cards_[teamNumber(standing.team)];
        const bool isListed = standing.score() != Standing().score() || (isSameRun && !card->isHidden());
        isAnyListed = isAnyListed || isListed;
        card->setVisible(isListed);
        if (standing.robugs > 0) card->nameAfter(sharedDesignName(playfield, standing.team));
        card->showStanding(standing, playfield);
        if (ranks_->indexOf(card) != rank) {
            ranks_->removeWidget(card);
            ranks_->insertWidget(rank, card);
        }
        ++rank;
    }
    empty_->setVisible(!isAnyListed);
}

void Leaderboard::showVerdict(const std::optional<Verdict>& verdict) {
    verdict_->setVisible(verdict.has_value());
    if (!verdict) return;
    const QString text =
        verdict->winner ? tr("%1 wins").arg(cards_[teamNumber(*verdict->winner)]->name()) : tr("A draw");
    if (text == verdict_->text()) return;
    verdict_->setText(text);
    const QRgb colour = verdict->winner ? typeColour(*verdict->winner) : Scenery::light().wall;
    const bool isPale = verdict->winner == RobugType::Yellow;
    verdict_->setStyleSheet(
        QStringLiteral("background: %1; color: %2; border-radius: 6px; padding: 6px")
            .arg(QColor(isPale ? colour : blended(colour, 0xFF000000, 56)).name(), isPale ? "black" : "white"));
}

}  // namespace robugs
