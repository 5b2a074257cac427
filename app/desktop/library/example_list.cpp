#include "app/desktop/library/example_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <utility>

#include "app/desktop/library/groups.h"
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

    /// `change` may change the examples.
    void refill(const std::function<void()>& change) {
        beginResetModel();
        change();
        endResetModel();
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

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {kThumbnailSize.width(), headingHeight(option, index) +
                                            std::max(kThumbnailSize.height(), 3 * option.fontMetrics.height()) +
                                            2 * kExampleMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Example& example = examples_[index.row()];
        const QRect row = option.rect.adjusted(0, headingHeight(option, index), 0, 0);
        painter->save();
        if (row != option.rect) {
            const QRect heading(option.rect.topLeft(), row.topRight() - QPoint(0, 1));
            painter->fillRect(heading, option.palette.window());
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            painter->drawText(heading.adjusted(kExampleMargin, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                              example.group());
        }
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            const int alpha = option.state.testFlag(QStyle::State_Selected) ? 60 : 20;
            painter->fillRect(row, faded(option.palette.color(QPalette::Highlight), alpha));
        }
        QRect room = row.adjusted(kExampleMargin, kExampleMargin, -kExampleMargin, -kExampleMargin);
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
    int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const bool isFirst = index.row() == 0 || examples_[index.row() - 1].group() != examples_[index.row()].group();
        return isFirst ? option.fontMetrics.height() + 6 : 0;
    }

    const std::vector<Example>& examples_;
};

}  // namespace

ExampleList::ExampleList(const QString& folder) : builtIn_(groupedExamples(folder)), examples_(builtIn_) {
    setObjectName("library." + folder);
    setModel(new ExampleModel(examples_, this));
    setItemDelegate(new ExampleDelegate(examples_, this));
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ExampleList::chosenChanged);
    connect(this, &QListView::doubleClicked, this, &ExampleList::chosenActivated);
}

void ExampleList::setOwn(std::vector<Example> own) {
    if (std::ranges::equal(own, own_, &Example::isSameAs)) return;
    own_ = std::move(own);
    search(typed_);
}

void ExampleList::search(const QString& typed) {
    typed_ = typed;
    const QString chosenPath = chosen() != nullptr ? chosen()->path() : QString();
    static_cast<ExampleModel*>(model())->refill([this] {
        examples_.clear();
        for (const std::vector<Example>* source : {&own_, &builtIn_})
            for (const Example& example : *source)
                if (typed_.isEmpty() ||
                    matchesSearch(example.group() + ' ' + example.name() + ' ' + example.about(), typed_))
                    examples_.push_back(example);
    });
    if (const auto found = std::ranges::find(examples_, chosenPath, &Example::path); found != examples_.end())
        setCurrentIndex(model()->index(static_cast<int>(found - examples_.begin()), 0));
    Q_EMIT chosenChanged();
}

void ExampleList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!examples_.empty()) return;
    QPainter painter(viewport());
    paintPlaceholder(painter, viewport()->rect(), palette(), tr("Nothing on this shelf matches."));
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
