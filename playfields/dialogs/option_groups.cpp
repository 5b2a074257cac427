#include "playfields/dialogs/option_groups.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStyledItemDelegate>

#include "ui/controls.h"

namespace robugs {
namespace {

constexpr int kGroupInUseRole = Qt::UserRole;

/// Gives the rows room, and a dot to those that are in use.
class GroupRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(40, index.flags() == Qt::NoItemFlags ? 22 : 12);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isHeading = index.flags() == Qt::NoItemFlags;
        const QPalette& colours = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colours.highlight());
        if (isChosen) painter->drawRoundedRect(option.rect.adjusted(3, 1, -3, -1), 5, 5);
        painter->setBrush(isChosen ? colours.highlightedText() : colours.link());
        if (index.data(kGroupInUseRole).toBool())
            painter->drawEllipse(QPointF(option.rect.right() - 14, QRectF(option.rect).center().y()), 3.5, 3.5);
        painter->setPen(colours.color(isHeading  ? QPalette::PlaceholderText
                                      : isChosen ? QPalette::HighlightedText
                                                 : QPalette::Text));
        QFont font = option.font;
        if (isHeading) font.setPointSizeF(font.pointSizeF() * 0.86);
        font.setBold(isHeading);
        painter->setFont(font);
        painter->drawText(option.rect.adjusted(11, isHeading ? 12 : 0, 0, 0), Qt::AlignVCenter,
                          index.data().toString());
        painter->restore();
    }
};

}  // namespace

OptionGroups::OptionGroups() : list_(new QListWidget), pages_(new QStackedWidget) {
    list_->setObjectName("groups");
    list_->setAccessibleName(tr("Groups of options"));
    list_->setItemDelegate(new GroupRowDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(list_);
    row->addWidget(pages_, 1);
    connect(list_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
}

int OptionGroups::addPage(const QString& title, QWidget* page) {
    list_->addItem(title);
    if (list_->currentRow() < 0) list_->setCurrentRow(0);
    QScrollArea* area = makeScrollArea(page);
    area->setMinimumWidth(page->minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return pages_->addWidget(area);
}

void OptionGroups::addHeading(const QString& title) {
    list_->item(addPage(title, new QWidget))->setFlags(Qt::NoItemFlags);
}

void OptionGroups::setInUse(int page, bool isInUse) {
    const QString state = isInUse ? tr("In use: not all of these options have their usual values.")
                                  : tr("These options have their usual values.");
    QListWidgetItem* item = list_->item(page);
    item->setData(kGroupInUseRole, isInUse);
    item->setData(Qt::AccessibleDescriptionRole, state);
    item->setToolTip(state);
}

}  // namespace robugs
