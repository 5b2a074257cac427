#pragma once

#include <QAbstractTableModel>
#include <vector>

#include "core/chronicle/family_tree.h"

namespace robugs {

class SpeciesWatch;

/// The rows of the species list. Filling it again never resets a view, so the scroll position stays.
class SpeciesTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Count, Parts, Born, ColumnCount };

    /// `view` owns it.
    SpeciesTable(const SpeciesWatch& watch, QWidget* view);

    /// The living species and the picked one, in order.
    void fill(bool withExtinct);
    /// Renews the counts of the rows that there are, and moves none.
    void recount();
    const SpeciesRecordPtr& recordAt(int row) const { return rows_[row].record; }
    /// -1 if it has none.
    int rowOf(Species species) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Takes effect at the next `fill`.
    void setOrder(Column column, Qt::SortOrder order);

private:
    struct Row {
        SpeciesRecordPtr record;
        std::uint32_t count = 0;

        std::uint64_t number(int column) const;
    };

    void announceRows();

    const SpeciesWatch& watch_;
    const QWidget& view_;
    std::vector<Row> rows_;
    Column sortedBy_ = Count;
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

}  // namespace robugs
