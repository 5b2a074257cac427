#include "playfields/species/species_table.h"

#include <algorithm>

#include "playfields/species/species_card.h"
#include "playfields/species/species_watch.h"
#include "playfields/species/species_words.h"
#include "ui/text.h"

namespace robugs {

SpeciesTable::SpeciesTable(const SpeciesWatch& watch, QWidget* view)
    : QAbstractTableModel(view), watch_(watch), view_(*view) {}

void SpeciesTable::fill(bool withExtinct) {
    const FamilyTree& tree = watch_.tree();
    const auto picked = watch_.pickedPlace();
    std::vector<Row> rows;
    for (std::size_t place = 0; place < tree.size(); ++place)
        if (watch_.standsForItsSpecies(place) &&
            (withExtinct || watch_.count(place) > 0 || (picked && tree.species(place) == tree.species(*picked))))
            rows.push_back({tree.share(place), watch_.count(place)});
    const auto isLess = [this](const Row& a, const Row& b) {
        if (sortedBy_ != Name) return a.number(sortedBy_) < b.number(sortedBy_);
        return qstricmp(a.record->name.c_str(), b.record->name.c_str()) < 0;
    };
    std::ranges::stable_sort(
        rows, [&](const Row& a, const Row& b) { return order_ == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a); });

    const auto before = static_cast<int>(rows_.size());
    const auto after = static_cast<int>(rows.size());
    if (after > before) beginInsertRows({}, before, after - 1);
    if (after < before) beginRemoveRows({}, after, before - 1);
    rows_ = std::move(rows);
    if (after > before) endInsertRows();
    if (after < before) endRemoveRows();
    announceRows();
}

void SpeciesTable::recount() {
    for (Row& row : rows_) {
        const auto place = watch_.tree().find(row.record->species());
        row.count = place ? watch_.count(*place) : 0;
    }
    announceRows();
}

int SpeciesTable::rowOf(Species species) const {
    const auto found = std::ranges::find(rows_, species, [](const Row& row) { return row.record->species(); });
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int SpeciesTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SpeciesTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SpeciesTable::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole: return isName ? toQString(row.record->name) : groupedNumber(row.number(index.column()));
    case Qt::DecorationRole: return isName ? speciesChip(*row.record, view_) : QVariant();
    case Qt::ForegroundRole: return row.count == 0 ? view_.palette().placeholderText() : QVariant();
    case Qt::TextAlignmentRole: return ((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1: %2", "a species, and how it arose")
                                .arg(toQString(row.record->name), SpeciesWords::origin(*row.record)));
    default: return {};
    }
}

QVariant SpeciesTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("%L1 species").arg(rows_.size()), tr("Alive"), tr("Parts"), tr("Born")}[section];
    case Qt::ToolTipRole:
        return QStringList{tr("Sorts by name."), tr("Sorts by the number of robugs."),
                           tr("Sorts by the size of the circuit."),
                           tr("Sorts by the tick at which the species arose.")}[section];
    case Qt::TextAlignmentRole: return ((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

void SpeciesTable::setOrder(Column column, Qt::SortOrder order) {
    sortedBy_ = column;
    order_ = order;
}

std::uint64_t SpeciesTable::Row::number(int column) const {
    if (column == Count) return count;
    return column == Parts ? record->design->partCount() : record->born;
}

void SpeciesTable::announceRows() {
    if (!rows_.empty()) Q_EMIT dataChanged(index(0, 0), index(static_cast<int>(rows_.size()) - 1, ColumnCount - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, Name, Name);
}

}  // namespace robugs
