#include "app/desktop/library/example_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <utility>

#include "ui/examples.h"
#include "ui/keys.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr QSize kThumbnailSize(80, 56);
constexpr int kExampleMargin = 7;

class ExampleModel : public QAbstractListModel {
public:
    ExampleModel(const std::vector<Example>& examples, QObject* parent)
        : QAbstractListModel(parent), examples_(examples) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(examples_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return examples_[index.row()].name();
        if (role == Qt::ToolTipRole) return plainToolTip(examples_[index.row()].about());
        return {};
    }

private:
    const std::vector<Example>& examples_;
};

/// The first line, and as much of the rest as fits in a second.
QString twoLinesOf(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int length = first.textLength();
    layout.endLayout();
    return text.left(length) + '\n' + QFontMetrics(font).elidedText(text.mid(length), Qt::ElideRight, width);
}

class ExampleDelegate : public QStyledItemDelegate {
public:
    ExampleDelegate(const std::vector<Example>& examples, QObject* parent)
        : QStyledItemDelegate(parent), examples_(examples) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {kThumbnailSize.width(),
                std::max(kThumbnailSize.height(), 3 * option.fontMetrics.height()) + 2 * kExampleMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Example& example = examples_[index.row()];
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            const int alpha = option.state.testFlag(QStyle::State_Selected) ? 60 : 20;
            painter->fillRect(option.rect, faded(option.palette.color(QPalette::Highlight), alpha));
        }
        QRect room = option.rect.adjusted(kExampleMargin, kExampleMargin, -kExampleMargin, -kExampleMargin);
        const QRect frame(room.topLeft(), kThumbnailSize);
        painter->drawPixmap(frame.topLeft(), example.picture(kThumbnailSize, painter->device()->devicePixelRatio()));
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->drawRect(frame.adjusted(0, 0, -1, -1));

        room.setLeft(frame.right() + kExampleMargin + 2);
        QFont font = option.font;
        font.setBold(true);
        painter->setFont(font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, painter->fontMetrics().elidedText(example.name(), Qt::ElideRight, room.width()));
        room.setTop(room.top() + painter->fontMetrics().height() + 2);
        painter->setFont(option.font);
        painter->setOpacity(0.7);
        painter->drawText(room, Qt::TextDontClip, twoLinesOf(example.about(), option.font, room.width()));
        painter->restore();
    }

private:
    const std::vector<Example>& examples_;
};

}  // namespace

ExampleList::ExampleList(const QString& folder) {
    for (const QString& path : examplePaths(folder)) examples_.emplace_back(path);
    setObjectName("library." + folder);
    setModel(new ExampleModel(examples_, this));
    setItemDelegate(new ExampleDelegate(examples_, this));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ExampleList::chosenChanged);
    connect(this, &QListView::doubleClicked, this, &ExampleList::chosenActivated);
}

const Example* ExampleList::chosen() const {
    const QModelIndexList rows = selectedIndexes();
    return rows.isEmpty() ? nullptr : &examples_[rows.front().row()];
}

void ExampleList::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key()))
        Q_EMIT chosenActivated();
    else
        QListView::keyPressEvent(event);
}

void ExampleList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    isHoldingChosen_ = event->button() == Qt::LeftButton && chosen() != nullptr && indexAt(event->pos()).isValid();
}

void ExampleList::mouseMoveEvent(QMouseEvent* event) {
    // Not QListView's, by which the choice would follow a dragging pointer.
    if (isHoldingChosen_ && event->buttons() == Qt::LeftButton) viewport()->setCursor(Qt::ClosedHandCursor);
}

void ExampleList::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    if (std::exchange(isHoldingChosen_, false) && chosen() != nullptr && !rect().contains(event->pos()))
        Q_EMIT chosenDropped(event->globalPosition().toPoint());
    else
        QListView::mouseReleaseEvent(event);
}

}  // namespace robugs
