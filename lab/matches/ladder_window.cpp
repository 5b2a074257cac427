#include "lab/matches/ladder_window.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

#include "core/matches/ratings.h"
#include "lab/matches/game_table.h"
#include "lab/matches/match_words.h"
#include "ui/controls.h"
#include "ui/document.h"
#include "ui/elided_text.h"
#include "ui/examples.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kRungMarkSide = 36;

void enlargeLettering(QWidget& widget, double factor) {
    QFont font = scaledFont(widget.font(), factor);
    font.setWeight(QFont::DemiBold);
    widget.setFont(font);
}

/// A rung that is climbed is a filled disc with a tick, and any other a ring with its number.
void markRung(QLabel& mark, int number, bool isClimbed) {
    mark.setText(isClimbed ? QStringLiteral("✓") : QString::number(number));
    mark.setStyleSheet(QString("QLabel { border-radius: %1px; border: 2px solid %2; %3 }")
                           .arg(kRungMarkSide / 2)
                           .arg(QColor(isClimbed ? kWonColour : kDrawnColour).name(),
                                isClimbed ? "color: white; background: " + QColor(kWonColour).name() : QString()));
}

}  // namespace

LadderWindow::LadderWindow(QWidget* parent, LabHost& host)
    : MatchWindow(parent, host, tr("&Play Again"), tr("Plays the same games with the robug as it is now.")),
      ladder_(new QComboBox),
      verdict_(new ElidedText(1)),
      advice_(new ElidedText(1)) {
    setWindowTitle(tr("Challenge the Ladder"));
    verdict_->setObjectName("verdict");
    enlargeLettering(*verdict_, 1.4);
    verdict_->setFixedHeight(verdict_->fontMetrics().height() + 4);
    advice_->setObjectName("advice");
    ladder_->setObjectName("ladder");
    ladder_->setAccessibleName(tr("Arena"));
    ladder_->setToolTip(tr("Each arena has a ladder of its own."));
    for (const ExampleLadder& ladder : exampleLadders()) ladder_->addItem(exampleText(toQString(ladder.arena->name)));
    connect(ladder_, &QComboBox::currentIndexChanged, this, &LadderWindow::play);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setAlignment(Qt::AlignTop);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(3, 1);
    grid->setColumnMinimumWidth(1, fontMetrics().horizontalAdvance(tallyText({{20, 20}, 20})));
    for (int number = 0; number < ladderRungs().size(); ++number) addRung(*grid, number);
    auto* column = new QVBoxLayout;
    column->addWidget(verdict_);
    column->addWidget(advice_);
    QBoxLayout* terms = makeRow(nullptr, 10);
    terms->addWidget(ladder_);
    terms->addWidget(makeFaintLabel(tr("%1 games against each rung. To climb one, win more than you lose.")
                                        .arg(groupedNumber(2 * kUsualMatchSeeds))),
                     1);
    column->addLayout(terms);
    QScrollArea* area = makeScrollArea(grid->parentWidget());
    area->setMinimumWidth(grid->minimumSize().width() + 20);
    column->addWidget(area, 1);
    setContent(column);
    resize(860, std::min(grid->sizeHint().height() + 170, screen()->availableSize().height() - 60));
}

void LadderWindow::addRung(QGridLayout& grid, int number) {
    const Rung rung{makeStrongLabel(), makeStrongLabel(), makeStrongLabel(), makeFaintLabel({}),
                    new GameTable(GameTable::Look::Tiles)};
    rung.mark->setFixedSize(kRungMarkSide, kRungMarkSide);
    rung.mark->setAlignment(Qt::AlignCenter);
    enlargeLettering(*rung.mark, 1.3);
    enlargeLettering(*rung.share, 1.7);
    rung.share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    rung.share->setMinimumWidth(rung.share->fontMetrics().horizontalAdvance(percentText(1)));
    rung.share->setToolTip(tr("The share of its games against this rung that your robug won."));
    rung.games->setObjectName(QString("games%1").arg(number + 1));
    rung.games->setMinimumWidth(kUsualMatchSeeds * (fontMetrics().horizontalAdvance('W') + 9));
    connect(rung.games, &GameTable::watchRequested, this, &MatchWindow::watchRequested);
    connect(rung.games, &GameTable::watchRequested, this, [this, games = rung.games] { offerReplayFrom(games); });

    const int top = 2 * (static_cast<int>(ladderRungs().size()) - 1 - number);
    grid.addWidget(rung.mark, top, 0, 2, 1);
    grid.addWidget(rung.name, top, 1, Qt::AlignBottom);
    grid.addWidget(rung.tally, top + 1, 1, Qt::AlignTop);
    grid.addWidget(rung.share, top, 2, 2, 1);
    grid.addWidget(rung.games, top, 3, 2, 1);
    rungs_.push_back(rung);
}

const QList<Entrant>& LadderWindow::opponents() const {
    return exampleLadders()[ladder_->currentIndex()].rungs;
}

void LadderWindow::challenge(const std::shared_ptr<Document>& robug) {
    document_ = robug;
    play();
}

void LadderWindow::play() {
    if (const auto robug = document_.lock())
        challenger_ = {.name = entrantName(robug->title()), .circuit = robug->sharedCircuit()};
    start({.arena = exampleLadders()[ladder_->currentIndex()].arena,
           .entrants = QList{challenger_} + opponents(),
           .seeds = kUsualMatchSeeds,
           .isChallenge = true});
}

void LadderWindow::showResults() {
    const bool isOver = results() && results()->played == results()->planned;
    const int climbed = isOver ? rungsClimbed(results()->table) : 0;
    for (int number = 0; number < std::ssize(rungs_); ++number) {
        const Rung& rung = rungs_[number];
        for (QWidget* part : std::initializer_list<QWidget*>{rung.mark, rung.name, rung.share, rung.tally, rung.games})
            part->setVisible(number < opponents().size());
        if (number >= opponents().size()) {
            rung.games->showGames(nullptr);
            continue;
        }
        rung.name->setText(opponents()[number].name);
        rung.name->setToolTip(plainToolTip(opponents()[number].origin));
        rung.games->setAccessibleName(tr("Games against %1").arg(opponents()[number].name));
        const std::size_t opponent = static_cast<std::size_t>(number) + 1;
        const Tally tally = results() ? results()->table[0][opponent] : Tally();
        markRung(*rung.mark, number + 1, climbed > number);
        rung.share->setText(tally.games() == 0 ? QStringLiteral("–") : percentText(shareWon(tally)));
        rung.tally->setText(tallyText(tally));
        rung.games->showGames(results(), {0, opponent});
    }
    const QString advice =
        isOver && climbed < opponents().size() ? fightingAdvice(*results()->designs.front()) : QString();
    advice_->setFullText(advice);
    const QString name = challenger_.name.simplified().left(40);
    if (isOver)
        verdict_->setFullText(verdict(name, climbed));
    else
        verdict_->setFullText((isPlaying() ? tr("%1 is climbing…") : tr("%1 did not finish the climb.")).arg(name));
}

QString LadderWindow::verdict(const QString& name, int climbed) const {
    const QList<Entrant>& rungs = opponents();
    if (climbed == rungs.size()) return tr("%1 has climbed the whole ladder!").arg(name);
    if (climbed == 0) return tr("%1 does not get past %2, the first rung.").arg(name, rungs.front().name);
    return tr("%1 climbs %2 of %3 rungs, and is stopped by %4.")
        .arg(name, QString::number(climbed), QString::number(rungs.size()), rungs[climbed].name);
}

}  // namespace robugs
