#include "lab/matches/standings_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

#include "lab/matches/match_job.h"
#include "lab/matches/match_words.h"
#include "ui/text.h"

namespace robugs {

/// All bars share one scale, so two robugs whose bars overlap have not been told apart.
class StandingsTable::BarPainter : public QStyledItemDelegate {
public:
    explicit BarPainter(StandingsTable& table) : QStyledItemDelegate(&table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const std::vector<Rating>& ratings = table_.results_->ratings;
        const Rating& own = ratings[index.row()];
        double least = own.rating - 1;
        double most = own.rating + 1;
        for (const Rating& other : ratings) {
            least = std::min(least, other.rating - other.uncertainty);
            most = std::max(most, other.rating + other.uncertainty);
        }
        const QRectF room = QRectF(option.rect).adjusted(12, 0, -12, 0);
        const auto at = [&](double rating) {
            return QPointF(room.left() + room.width() * (rating - least) / (most - least), room.center().y());
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QColor(128, 136, 152, 60));
        painter->drawLine(at(least), at(most));
        painter->setPen(QPen(QColor(kWonColour), 8, Qt::SolidLine, Qt::FlatCap));
        painter->drawLine(at(own.rating - own.uncertainty), at(own.rating + own.uncertainty));
        painter->setPen(QPen(option.palette.text(), 2));
        painter->drawLine(at(own.rating) - QPointF(0, 6), at(own.rating) + QPointF(0, 6));
        painter->restore();
    }

private:
    const StandingsTable& table_;
};

StandingsTable::StandingsTable()
    : LiveTable("standings", tr("Standings"), tr("Tick two robugs or more and press Play. The standings show here.")) {
    setSelectionMode(NoSelection);
    setItemDelegateForColumn(Bar, new BarPainter(*this));
    verticalHeader()->hide();
}

void StandingsTable::showResults(std::shared_ptr<const MatchResults> results) {
    results_ = std::move(results);
    refresh(results_ ? static_cast<int>(results_->ratings.size()) : 0, results_ ? Lost + 1 : 0);
    if (!results_) return;
    const int digit = fontMetrics().horizontalAdvance('0');
    setColumnWidth(Place, 5 * digit);
    setColumnWidth(Name, 20 * digit);
    setColumnWidth(Points, 13 * digit);
    for (const int column : {Won, Drawn, Lost}) setColumnWidth(column, 8 * digit);
    horizontalHeader()->setSectionResizeMode(Bar, QHeaderView::Stretch);
}

QVariant StandingsTable::cell(int row, int column, int role) const {
    const Rating& line = results_->ratings[row];
    if (role == Qt::TextAlignmentRole) return heading(column, Qt::Horizontal, role);
    if (role == Qt::ToolTipRole)
        return column == Name ? plainToolTip(results_->nameOf(line.entrant)) : heading(column, Qt::Horizontal, role);
    if (role != Qt::DisplayRole) return {};
    switch (column) {
    case Place: return QString::number(placeOf(results_->ratings, row));
    case Name: return results_->nameOf(line.entrant);
    case Points: return tr("%1 ± %2").arg(qRound(line.rating)).arg(qRound(line.uncertainty));
    case Won: return groupedNumber(line.tally.wins[0]);
    case Drawn: return groupedNumber(line.tally.draws);
    case Lost: return groupedNumber(line.tally.wins[1]);
    default: return {};
    }
}

QVariant StandingsTable::heading(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignHCenter)).toInt();
    if (role == Qt::ToolTipRole && (section == Points || section == Bar))
        return tr(
            "The mean rating is 1500, and a lead of 400 is odds of ten to one.\n"
            "The bar is the 95% interval. More seeds make it shorter.");
    if (role != Qt::DisplayRole) return {};
    return QStringList{tr("#"), tr("Robug"), tr("Rating"), tr("95% interval"), tr("Won"), tr("Drawn"), tr("Lost")}.at(
        section);
}

}  // namespace robugs
