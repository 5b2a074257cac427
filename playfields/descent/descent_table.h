#pragma once

#include <QTreeWidget>

#include "core/descent/descent.h"

namespace robugs {

/// The steps of a line of descent, named "descentTable". Those that do not stand out lie in rows that unfold.
class DescentTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Change, Tick, WorthOfStep };

    DescentTable();

    /// The same line with more worths keeps its rows, its selection and what is unfolded.
    void setDescent(Descent descent);
    const Descent& descent() const { return descent_; }
    /// Null unless a step is selected.
    SpeciesRecordPtr chosen() const;
    /// These ticks are links.
    void setReachableTicks(std::uint64_t oldest, std::uint64_t newest);
    bool isReachable(const SpeciesRecord& record) const { return oldest_ <= record.born && record.born <= newest_; }

    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void stepChosen();
    void circuitWanted();
    void tickWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Row;
    class Painter;

    static const Row* rowOf(const QTreeWidgetItem* item);
    bool isLink(const QModelIndex& index) const;
    void arrangeRows();
    void fillFold(Row& fold);
    void select(std::size_t step);
    void followClick(const QModelIndex& index);

    Descent descent_;
    std::uint64_t oldest_ = 1;
    std::uint64_t newest_ = 0;
    bool isArranging_ = false;
};

}  // namespace robugs
