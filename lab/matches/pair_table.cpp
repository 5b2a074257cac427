#include "lab/matches/pair_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <algorithm>

#include "lab/matches/match_job.h"
#include "lab/matches/match_words.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// A to Z, then AA and so on. Numbers would be taken for places, which robugs may share.
QString lettersOfRow(int row) {
    constexpr int kLetters = 26;
    QString letters;
    for (; row >= 0; row = row / kLetters - 1) letters.prepend(QChar('A' + row % kLetters));
    return letters;
}

}  // namespace

PairTable::PairTable()
    : LiveTable("pairs", tr("Cross table"), tr("How each robug does against each other shows here.")) {
    setShowGrid(true);
    setTextElideMode(Qt::ElideNone);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("100") + 10);
}

void PairTable::showResults(std::shared_ptr<const MatchResults> results) {
    const QScopedValueRollback refreshing(isRefreshing_, true);
    if (!results || !results_ || results->tournament != results_->tournament) picked_.reset();
    results_ = std::move(results);
    const int count = results_ ? static_cast<int>(results_->ratings.size()) : 0;
    refresh(count, count);
    if (!results_) return;
    const auto rowOf = [this](std::size_t entrant) {
        return static_cast<int>(std::ranges::find(results_->ratings, entrant, &Rating::entrant) -
                                results_->ratings.begin());
    };
    setAutoScroll(false);
    setCurrentIndex(model()->index(rowOf(pair()[0]), rowOf(pair()[1])));
    setAutoScroll(true);
}

std::array<std::size_t, 2> PairTable::pair() const {
    return picked_.value_or(std::array{entrantAt(0), entrantAt(1)});
}

std::size_t PairTable::entrantAt(int place) const {
    return results_->ratings[place].entrant;
}

QVariant PairTable::cell(int row, int column, int role) const {
    if (row == column) return role == Qt::BackgroundRole ? QColor(128, 136, 152, 40) : QVariant();
    const Tally& tally = results_->table[entrantAt(row)][entrantAt(column)];
    if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            tr("%1 against %2: %3. Click to list the games.")
                .arg(results_->nameOf(entrantAt(row)), results_->nameOf(entrantAt(column)), tallyText(tally)));
    if (tally.games() == 0) return {};
    if (role == Qt::DisplayRole) return QString::number(qRound(100 * shareWon(tally)));
    if (role != Qt::BackgroundRole) return {};
    const double lead = shareWon(tally) - shareWon(results_->table[entrantAt(column)][entrantAt(row)]);
    return faded(lead > 0 ? kWonColour : kLostColour, qRound(130 * std::abs(lead)));
}

QVariant PairTable::heading(int section, Qt::Orientation orientation, int role) const {
    const QString name = results_->nameOf(entrantAt(section));
    if (role == Qt::ToolTipRole) return plainToolTip(name);
    if (role != Qt::DisplayRole) return {};
    const QString letters = lettersOfRow(section);
    if (orientation == Qt::Horizontal) return letters;
    return tr("%1  %2").arg(letters, fontMetrics().elidedText(name, Qt::ElideRight, 7 * fontMetrics().height()));
}

void PairTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    LiveTable::currentChanged(current, previous);
    if (isRefreshing_ || !current.isValid() || current.row() == current.column()) return;
    picked_ = {entrantAt(current.row()), entrantAt(current.column())};
    Q_EMIT pairPicked();
}

}  // namespace robugs
