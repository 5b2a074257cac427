#include "lab/matches/tournament_window.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

#include "core/world/survey.h"
#include "lab/lab_host.h"
#include "lab/matches/game_table.h"
#include "lab/matches/pair_table.h"
#include "lab/matches/standings_table.h"
#include "lab/matches/tournament_form.h"
#include "ui/elided_text.h"
#include "ui/export.h"
#include "ui/text.h"

namespace robugs {

TournamentWindow::TournamentWindow(QWidget* parent, LabHost& host)
    : MatchWindow(parent, host, tr("&Play"), tr("Plays every pair of the ticked robugs.")),
      form_(new TournamentForm(host)),
      standings_(new StandingsTable),
      pairs_(new PairTable),
      games_(new GameTable(GameTable::Look::Rows)),
      standingsTitle_(new ElidedText(1)),
      gamesTitle_(new ElidedText(1)),
      export_(addButton("export", tr("&Export CSV…"), tr("Saves the standings for a spreadsheet."))) {
    setWindowTitle(tr("Tournament"));
    auto* pairsTitle = new ElidedText(1);
    pairsTitle->setFullText(tr("Per cent won by row against column. Pick a pair."));
    auto* tables = new QGridLayout;
    tables->setVerticalSpacing(2);
    tables->setHorizontalSpacing(10);
    tables->addWidget(standingsTitle_, 0, 0, 1, 2);
    tables->addWidget(standings_, 1, 0, 1, 2);
    tables->setRowMinimumHeight(2, 8);
    tables->addWidget(pairsTitle, 3, 0);
    tables->addWidget(gamesTitle_, 3, 1);
    tables->addWidget(pairs_, 4, 0);
    tables->addWidget(games_, 4, 1);
    tables->setRowStretch(1, 4);
    tables->setRowStretch(4, 5);
    for (const int column : {0, 1}) tables->setColumnStretch(column, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(form_);
    row->addLayout(tables, 1);
    setContent(row);
    resize(1100, 600);

    connect(games_, &GameTable::watchRequested, this, &MatchWindow::watchRequested);
    connect(pairs_, &PairTable::pairPicked, this, &TournamentWindow::showGames);
    connect(export_, &QPushButton::clicked, this, &TournamentWindow::exportStandings);
    connect(form_, &TournamentForm::changed, this, &TournamentWindow::checkPlan);
    TournamentWindow::showResults();
}

void TournamentWindow::enter(const Document& robug) {
    if (!isPlaying()) form_->enter(robug);
}

bool TournamentWindow::checkPlan() {
    if (isPlaying()) return false;
    const MatchJob::Plan plan = form_->plan();
    const auto count = static_cast<std::uint64_t>(plan.entrants.size());
    QString refusal = whyNoMatch(*plan.arena, headcountOf(*plan.arena));
    if (!refusal.isEmpty())
        refusal = tr("“%1” cannot be the arena: %2.").arg(form_->arenaName(), refusal);
    else if (count < 2)
        refusal = tr("Tick at least two robugs.");
    const bool wasRefusing = std::exchange(isRefusing_, !refusal.isEmpty());
    if (isRefusing_)
        tell(refusal);
    else if (wasRefusing || job() == nullptr)
        tell(tr("%1 robugs will play %2 games.")
                 .arg(groupedNumber(count), groupedNumber(count * (count - 1) * plan.seeds)));
    allowPlay(!isRefusing_);
    return !isRefusing_;
}

void TournamentWindow::play() {
    form_->refresh();
    if (!checkPlan()) return;
    arenaName_ = form_->arenaName();
    start(form_->plan());
}

void TournamentWindow::showResults() {
    form_->setEnabled(!isPlaying());
    const bool hasGames = results() && results()->played > 0;
    export_->setEnabled(hasGames);
    offerReplayFrom(hasGames ? games_ : nullptr);
    QString title = results() ? tr("Standings in %1").arg(arenaName_) : tr("Standings");
    if (results() && results()->report.twoRounds)
        title = tr("%1. The two games of a seed count as one, with their points added.").arg(title);
    standingsTitle_->setFullText(title);
    standings_->showResults(results());
    pairs_->showResults(results());
    showGames();
    checkPlan();
}

void TournamentWindow::showGames() {
    if (!results()) {
        games_->showGames(nullptr);
        gamesTitle_->setFullText(tr("Games"));
        return;
    }
    const auto pair = pairs_->pair();
    games_->showGames(results(), pair);
    gamesTitle_->setFullText(tr("%1 against %2").arg(results()->nameOf(pair[0]), results()->nameOf(pair[1])));
}

void TournamentWindow::exportStandings() {
    const Export offer{tr("Export Standings"),
                       "standings",
                       {{tr("CSV table"), "csv", [shown = results()] { return standingsCsv(shown->report); }}}};
    if (host().exportOffer(this, arenaName_, offer)) tell(tr("The standings were exported."));
}

void TournamentWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) form_->refresh();
    MatchWindow::changeEvent(event);
}

}  // namespace robugs
