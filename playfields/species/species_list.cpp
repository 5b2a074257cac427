#include "playfields/species/species_list.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

#include "playfields/species/species_table.h"
#include "playfields/species/species_watch.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/painting.h"

namespace robugs {

SpeciesList::SpeciesList(SpeciesWatch& watch)
    : watch_(watch),
      table_(new SpeciesTable(watch, this)),
      extinct_(makeToggle(this,
                          {"species.extinct", tr("Show Extinct"),
                           tr("Lists the extinct species that the family tree remembers."), "species-extinct"},
                          [this] { refill(); })) {
    setObjectName("speciesList");
    setAccessibleName(tr("Species"));
    setModel(table_);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(SpeciesTable::Name, QHeaderView::Stretch);
    const int digit = fontMetrics().horizontalAdvance('0');
    header->resizeSection(SpeciesTable::Count, 8 * digit);
    header->resizeSection(SpeciesTable::Parts, 7 * digit);
    header->resizeSection(SpeciesTable::Born, 9 * digit);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(SpeciesTable::Count, Qt::DescendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        table_->setOrder(static_cast<SpeciesTable::Column>(column), order);
        refill();
    });
    connect(this, &QTableView::activated, this, &SpeciesList::circuitWanted);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& row) { watch_.pick(table_->recordAt(row.row())); });
    connect(&watch, &SpeciesWatch::surveyed, this, &SpeciesList::followSurvey);
    connect(&watch, &SpeciesWatch::pickedChanged, this, &SpeciesList::followPick);
}

void SpeciesList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!isArranging_ && !selected.isEmpty()) watch_.pick(table_->recordAt(selected.first().top()));
}

void SpeciesList::leaveEvent(QEvent* event) {
    QTableView::leaveEvent(event);
    if (watch_.document().transport().isRunning()) refill();
}

void SpeciesList::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    refill();
}

void SpeciesList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    // Names need the room more, and the card has this too.
    constexpr int kLeastDigitsAcrossForBorn = 40;
    setColumnHidden(SpeciesTable::Born, width() < kLeastDigitsAcrossForBorn * fontMetrics().horizontalAdvance('0'));
}

void SpeciesList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (table_->rowCount({}) > 0) return;
    QPainter painter(viewport());
    paintPlaceholder(painter, viewport()->rect(), palette(),
                     tr("Put robugs on the field, and their species are listed here."));
}

void SpeciesList::followSurvey() {
    if (!isVisible()) return;
    if (underMouse() && watch_.document().transport().isRunning()) {
        table_->recount();
    } else {
        refill();
    }
}

void SpeciesList::followPick() {
    if (!isVisible()) return;
    if (watch_.picked() && table_->rowOf(watch_.picked()->species()) < 0) refill();
    selectPicked();
    if (watch_.picked()) scrollTo(currentIndex());
}

void SpeciesList::refill() {
    const QScopedValueRollback arranging(isArranging_, true);
    const bool scrolled = hasAutoScroll();
    setAutoScroll(false);
    table_->fill(extinct_->isChecked());
    selectPicked();
    setAutoScroll(scrolled);
}

void SpeciesList::selectPicked() {
    const QScopedValueRollback arranging(isArranging_, true);
    const int row = watch_.picked() ? table_->rowOf(watch_.picked()->species()) : -1;
    if (row < 0) {
        clearSelection();
    } else {
        selectionModel()->setCurrentIndex(table_->index(row, SpeciesTable::Name),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

}  // namespace robugs
