#include "lab/matches/game_table.h"

#include <QHeaderView>

#include "lab/matches/match_job.h"
#include "lab/matches/match_words.h"

namespace robugs {
namespace {

constexpr int kGameResultColumn = 2;
constexpr int kGameScoreColumn = 3;
constexpr int kGameColumns = 5;

}  // namespace

GameTable::GameTable(Look look)
    : LiveTable("games", tr("Games"),
                look == Look::Rows ? tr("The games of a pair show here. Click one to watch it.") : QString()),
      look_(look) {
    verticalHeader()->hide();
    viewport()->setCursor(Qt::PointingHandCursor);
    if (look == Look::Rows) {
        setSelectionBehavior(SelectRows);
        horizontalHeader()->setResizeContentsPrecision(2 * kUsualMatchSeeds);
        horizontalHeader()->setDefaultSectionSize(6 * fontMetrics().horizontalAdvance('0'));
    } else {
        setShowGrid(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setTextElideMode(Qt::ElideNone);
        horizontalHeader()->hide();
        horizontalHeader()->setMinimumSectionSize(1);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        setFixedHeight(2 * (verticalHeader()->defaultSectionSize() + frameWidth()));
    }
    connect(this, &LiveTable::cellChosen, this,
            [this](int row, int column) { Q_EMIT watchRequested(results_->tournament->replay(gameAt(row, column))); });
}

void GameTable::showGames(std::shared_ptr<const MatchResults> results, std::array<std::size_t, 2> pair) {
    results_ = std::move(results);
    pair_ = pair;
    const int seeds = results_ ? static_cast<int>(results_->report.schedule.seeds()) : 0;
    if (seeds == 0) {
        refresh(0, 0);
    } else if (look_ == Look::Tiles) {
        refresh(2, seeds);
    } else {
        refresh(2 * seeds, kGameColumns);
        horizontalHeader()->setSectionResizeMode(kGameScoreColumn, QHeaderView::Stretch);
        // Columns only grow, so that they keep still while the games come in.
        for (int column = 0; column < kGameColumns; ++column)
            if (column != kGameScoreColumn)
                setColumnWidth(column, std::max({columnWidth(column), horizontalHeader()->sectionSizeHint(column),
                                                 sizeHintForColumn(column)}));
    }
}

Playfield GameTable::currentReplay() const {
    return results_->tournament->replay(
        gameAt(std::max(currentIndex().row(), 0), std::max(currentIndex().column(), 0)));
}

std::size_t GameTable::gameAt(int row, int column) const {
    return results_->report.schedule.firstGameOf(pair_[0], pair_[1]) + (look_ == Look::Rows ? row : 2 * column + row);
}

QVariant GameTable::cell(int row, int column, int role) const {
    if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignCenter);
    if (role != Qt::DisplayRole && role != Qt::BackgroundRole && role != Qt::ToolTipRole) return {};
    const GameStory story(*results_, gameAt(row, column), pair_[0]);
    if (role == Qt::ToolTipRole) return story.toolTip;
    if (role == Qt::BackgroundRole)
        return look_ == Look::Tiles || column == kGameResultColumn ? story.tint : QVariant();
    if (look_ == Look::Tiles) return story.letter;
    return QStringList{story.seed, story.side, story.result, story.score, story.ticks}.at(column);
}

QVariant GameTable::heading(int section, Qt::Orientation orientation, int role) const {
    if (look_ != Look::Rows || orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Seed"), tr("Side"), tr("Result"), tr("Score"), tr("Ticks")}.at(section);
}

}  // namespace robugs
