#include "lab/matches/live_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include "ui/keys.h"
#include "ui/painting.h"

namespace robugs {

class LiveTable::Model : public QAbstractTableModel {
public:
    explicit Model(LiveTable& table) : QAbstractTableModel(&table), table_(table) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : size_.height(); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : size_.width(); }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() ? table_.cell(index.row(), index.column(), role) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const int count = orientation == Qt::Horizontal ? size_.width() : size_.height();
        return section >= 0 && section < count ? table_.heading(section, orientation, role) : QVariant();
    }

    void refresh(QSize size) {
        if (size != size_) {
            // The old cells are gone already, so nothing may ask for one.
            size_ = {0, 0};
            beginResetModel();
            size_ = size;
            endResetModel();
        } else if (!size.isEmpty()) {
            Q_EMIT dataChanged(index(0, 0), index(size.height() - 1, size.width() - 1));
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, size.width() - 1);
            Q_EMIT headerDataChanged(Qt::Vertical, 0, size.height() - 1);
        }
    }

private:
    LiveTable& table_;
    QSize size_{0, 0};
};

LiveTable::LiveTable(const QString& name, const QString& title, QString whenEmpty)
    : model_(new Model(*this)), whenEmpty_(std::move(whenEmpty)) {
    setObjectName(name);
    setAccessibleName(title);
    setModel(model_);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setHighlightSections(false);
        header->setSectionsClickable(false);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT cellChosen(index.row(), index.column()); });
}

void LiveTable::refresh(int rows, int columns) {
    model_->refresh({columns, rows});
    viewport()->update();
}

void LiveTable::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key()) && currentIndex().isValid())
        Q_EMIT cellChosen(currentIndex().row(), currentIndex().column());
    else
        QTableView::keyPressEvent(event);
}

void LiveTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() != 0) return;
    QPainter painter(viewport());
    paintPlaceholder(painter, viewport()->rect().adjusted(16, 0, -16, 0), palette(), whenEmpty_);
}

}  // namespace robugs
