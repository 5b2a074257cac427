#include "playfields/descent/descent_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "core/descent/descent_words.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr int kHeadlineRole = Qt::UserRole;
constexpr int kStepPadding = 3;

QColor colourOfWorth(const Worth& worth) {
    if (worth.change.mean > 0) return isDarkTheme() ? QColor(0x6FD68C) : QColor(0x17702F);
    return isDarkTheme() ? QColor(0xFF9484) : QColor(0xB3261E);
}

QFont emboldened(QFont font) {
    font.setBold(true);
    return font;
}

QString explainWorth(const DescentStep& step) {
    if (step.isSilent) return DescentTable::tr("It behaves just as its parent does, so it is not tried.");
    if (!step.worth) return step.isFounder() ? QString() : DescentTable::tr("It has not been tried.");
    const Worth& worth = *step.worth;
    const QString figures =
        DescentTable::tr("Among the robugs of its day, its families had %L1 members where its parent's had %L2.")
            .arg(worth.parentScore + worth.change.mean, 0, 'f', 1)
            .arg(worth.parentScore, 0, 'f', 1);
    return figures + ' ' +
           DescentTable::tr("Luck may account for a difference of %L1.")
               .arg(worth.change.margin.value_or(0), 0, 'f', 1);
}

}  // namespace

/// A step or a fold. It reads the table's line whenever it is asked, so new worths need no more than a repaint.
class DescentTable::Row : public QTreeWidgetItem {
public:
    Row(const DescentTable& table, const Stretch& shown) : stretch(shown), table_(table) {
        if (stretch.isFolded) setChildIndicatorPolicy(ShowIndicator);
    }

    const DescentStep& step() const { return table_.descent_[stretch.first]; }

    QVariant data(int column, int role) const override {
        if (role == Qt::TextAlignmentRole && column != Change) return (Qt::AlignRight | Qt::AlignVCenter).toInt();
        if (stretch.isFolded) return column == Change ? foldData(role) : QVariant();
        return column == Change ? changeData(role) : column == Tick ? tickData(role) : worthData(role);
    }

    Stretch stretch;

private:
    QVariant faint() const { return table_.palette().placeholderText(); }

    QVariant foldData(int role) const {
        if (role == Qt::ForegroundRole) return faint();
        if (role != Qt::DisplayRole) return {};
        return toQString(tallyWords(std::span(table_.descent_).subspan(stretch.first, stretch.count)));
    }

    QVariant changeData(int role) const {
        switch (role) {
        case Qt::DisplayRole: return toQString(changeWords(step()));
        case kHeadlineRole: return toQString(traitWords(step()));
        case Qt::ForegroundRole: return step().isSilent ? faint() : QVariant();
        case Qt::ToolTipRole:
            return plainToolTip(tr("Step %L1: %2. Double-click to open its circuit.")
                                    .arg(step().record->mutations)
                                    .arg(toQString(step().record->name)));
        default: return {};
        }
    }

    QVariant tickData(int role) const {
        const bool isLink = table_.isReachable(*step().record);
        QFont font = table_.font();
        font.setUnderline(isLink);
        switch (role) {
        case Qt::DisplayRole: return groupedNumber(step().record->born);
        case Qt::FontRole: return font;
        case Qt::ForegroundRole: return isLink ? QVariant(table_.palette().link()) : faint();
        case Qt::ToolTipRole:
            return isLink ? tr("Click to go to its birth.") : tr("The timeline does not hold this tick.");
        default: return {};
        }
    }

    QVariant worthData(int role) const {
        const std::optional<Worth>& worth = step().worth;
        const bool isClear = worth && worth->isClear();
        switch (role) {
        case Qt::DisplayRole: return toQString(worthWords(step()));
        case Qt::FontRole: return isClear ? emboldened(table_.font()) : QVariant();
        case Qt::ForegroundRole: return isClear ? QVariant(QBrush(colourOfWorth(*worth))) : faint();
        case Qt::ToolTipRole: return explainWorth(step());
        default: return {};
        }
    }

    const DescentTable& table_;
};

/// Wraps a change in full, under a bold line for its traits.
class DescentTable::Painter : public QStyledItemDelegate {
public:
    explicit Painter(DescentTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = textWidth(index);
        return {width, heightOf(index.data(kHeadlineRole).toString(), emboldened(option.font), width) +
                           heightOf(index.data().toString(), option.font, width) + 2 * kStepPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        item.text.clear();
        table_.style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, &table_);
        const bool isSelected = item.state.testFlag(QStyle::State_Selected);
        const QString headline = index.data(kHeadlineRole).toString();
        QRect area(item.rect.topLeft() + QPoint(kStepPadding, kStepPadding),
                   QSize(textWidth(index), item.rect.height()));
        painter->save();
        painter->setPen(item.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->setFont(emboldened(item.font));
        painter->drawText(area, Qt::TextWordWrap, headline);
        area.translate(0, heightOf(headline, painter->font(), area.width()));
        painter->setFont(item.font);
        painter->drawText(area, Qt::TextWordWrap, index.data().toString());
        painter->restore();
    }

private:
    static int heightOf(const QString& text, const QFont& font, int width) {
        return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
    }

    int textWidth(const QModelIndex& index) const {
        const int indent = table_.indentation() * (index.parent().isValid() ? 2 : 1);
        return std::max(1, table_.columnWidth(Change) - indent - 2 * kStepPadding);
    }

    const DescentTable& table_;
};

DescentTable::DescentTable() {
    setObjectName("descentTable");
    setAccessibleName(tr("Line of descent"));
    setFrameShape(QFrame::NoFrame);
    setHeaderLabels({tr("Change"), tr("Tick"), tr("Worth")});
    headerItem()->setToolTip(WorthOfStep, tr("How much larger its family grew than its parent's, in the same trials."));
    setItemDelegateForColumn(Change, new Painter(*this));
    setIndentation(fontMetrics().height());
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    // The height of rows depends on the width that is left, so the bar must not come and go with it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMouseTracking(true);

    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(Change, QHeaderView::Stretch);
    const QFontMetrics bold(emboldened(font()));
    header()->resizeSection(Tick, fontMetrics().horizontalAdvance("0,000,000"));
    header()->resizeSection(WorthOfStep, bold.horizontalAdvance("+000% ± 00") + 4 * kStepPadding);
    for (const Column column : {Tick, WorthOfStep})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);

    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](QTreeWidgetItem* fold) { fillFold(*static_cast<Row*>(fold)); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isArranging_) Q_EMIT stepChosen();
    });
    connect(this, &QTreeWidget::clicked, this, &DescentTable::followClick);
    connect(this, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& index) {
        if (chosen() && !isLink(index)) Q_EMIT circuitWanted();
    });
    connect(this, &QTreeWidget::entered, this, [this](const QModelIndex& index) {
        viewport()->setCursor(isLink(index) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void DescentTable::setDescent(Descent descent) {
    const QScopedValueRollback arranging(isArranging_, true);
    if (!std::ranges::equal(descent, descent_, {}, &DescentStep::record, &DescentStep::record)) clear();
    descent_ = std::move(descent);
    const Row* selected = rowOf(selectedItems().value(0));
    const bool hasStep = selected != nullptr && !selected->stretch.isFolded;
    const std::size_t step = hasStep ? selected->stretch.first : 0;
    arrangeRows();
    if (hasStep && chosen() != descent_[step].record) select(step);
    scheduleDelayedItemsLayout();
}

SpeciesRecordPtr DescentTable::chosen() const {
    const Row* row = rowOf(selectedItems().value(0));
    return row != nullptr && !row->stretch.isFolded ? row->step().record : nullptr;
}

void DescentTable::setReachableTicks(std::uint64_t oldest, std::uint64_t newest) {
    const auto links = [this] {
        return std::ranges::count_if(descent_, [this](const DescentStep& step) { return isReachable(*step.record); });
    };
    const auto before = links();
    oldest_ = oldest;
    newest_ = newest;
    if (links() != before) viewport()->update();
}

void DescentTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTreeWidget::keyPressEvent(event);
    } else if (chosen()) {
        Q_EMIT circuitWanted();
    } else {
        followClick(currentIndex());
    }
}

const DescentTable::Row* DescentTable::rowOf(const QTreeWidgetItem* item) {
    return static_cast<const Row*>(item);
}

bool DescentTable::isLink(const QModelIndex& index) const {
    const Row* row = rowOf(itemFromIndex(index));
    return row != nullptr && index.column() == Tick && !row->stretch.isFolded && isReachable(*row->step().record);
}

// Rows that stay are not made anew, or a click that a result arrives in would be lost.
void DescentTable::arrangeRows() {
    const std::vector<Stretch> stretches = foldDescent(descent_);
    std::size_t unfoldedTo = 0;  // the pieces of an open fold stay open
    for (int i = 0; const Stretch& wanted : stretches) {
        auto* row = static_cast<Row*>(topLevelItem(i));
        for (; row != nullptr && row->stretch.first <= wanted.first; row = static_cast<Row*>(topLevelItem(i))) {
            if (row->isExpanded()) unfoldedTo = row->stretch.first + row->stretch.count;
            if (row->stretch.first == wanted.first && row->stretch.isFolded == wanted.isFolded) break;
            delete row;
        }
        if (row == nullptr || row->stretch.first != wanted.first) insertTopLevelItem(i, row = new Row(*this, wanted));
        row->stretch = wanted;
        if (wanted.isFolded && wanted.first < unfoldedTo) row->setExpanded(true);
        if (row->childCount() > 0 || row->isExpanded()) fillFold(*row);
        ++i;
    }
    while (topLevelItemCount() > std::ssize(stretches)) delete topLevelItem(topLevelItemCount() - 1);
}

void DescentTable::fillFold(Row& fold) {
    const auto count = static_cast<int>(fold.stretch.count);
    while (fold.childCount() > count) delete fold.child(fold.childCount() - 1);
    QList<QTreeWidgetItem*> more;
    for (int i = fold.childCount(); i < count; ++i) more << new Row(*this, {.first = fold.stretch.first + i});
    fold.addChildren(more);
}

void DescentTable::select(std::size_t step) {
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        const Stretch& stretch = rowOf(*item)->stretch;
        if (stretch.first == step && !stretch.isFolded) setCurrentItem(*item);
    }
}

void DescentTable::followClick(const QModelIndex& index) {
    QTreeWidgetItem* item = itemFromIndex(index);
    if (item != nullptr && rowOf(item)->stretch.isFolded) item->setExpanded(!item->isExpanded());
    if (isLink(index)) Q_EMIT tickWanted();
}

}  // namespace robugs
