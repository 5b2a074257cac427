#include "playfields/insight/story_list.h"

#include <QStyledItemDelegate>
#include <algorithm>

#include "core/history/frame.h"
#include "playfields/insight/option_marks.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

enum StoryRole : std::uint16_t { TickRole = Qt::UserRole, IsLinkRole, IsAheadRole };

/// The tick in a column of its own, and the sentence wrapped beside it.
class StoryPainter : public QStyledItemDelegate {
public:
    explicit StoryPainter(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect words = wordsIn({0, 0, list_.viewport()->width(), 0});
        return {1,
                option.fontMetrics.boundingRect(words, Qt::TextWordWrap, index.data().toString()).height() + 2 * kGap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isLink = index.data(IsLinkRole).toBool();
        const QPalette& palette = option.palette;
        const QRect words = wordsIn(option.rect);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected) || (isLink && option.state.testFlag(QStyle::State_MouseOver)))
            painter->fillRect(option.rect, faded(palette.color(QPalette::Highlight), 40));
        painter->setPen(palette.color(index.data(IsAheadRole).toBool() ? QPalette::PlaceholderText : QPalette::Text));
        painter->drawText(words, Qt::TextWordWrap | Qt::TextDontClip, index.data().toString());
        QFont font = option.font;
        font.setUnderline(isLink);
        painter->setFont(font);
        painter->setPen(palette.color(isLink ? QPalette::Link : QPalette::PlaceholderText));
        painter->drawText(QRect(0, words.top(), words.left() - 4 * kGap, words.height()),
                          Qt::AlignRight | Qt::TextDontClip, groupedNumber(index.data(TickRole).toULongLong()));
        painter->restore();
    }

private:
    static constexpr int kGap = 2;

    QRect wordsIn(QRect row) const {
        row.setRight(list_.viewport()->width());
        return row.adjusted(list_.fontMetrics().horizontalAdvance("0,000,000") + 4 * kGap, kGap, -2 * kGap, 0);
    }

    const QListWidget& list_;
};

}  // namespace

StoryList::StoryList() {
    setObjectName("story");
    setAccessibleName(tr("Story"));
    setStatusTip(tr("Click a line to go to that moment."));
    setItemDelegate(new StoryPainter(*this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The height of rows depends on the width that is left, so the bar must not come and go with it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QListWidget::itemClicked, this, &StoryList::follow);
    connect(this, &QListWidget::itemActivated, this, &StoryList::follow);
}

void StoryList::setStory(const Story& story, const OptionLog& log) {
    std::vector<Line> lines;
    for (const StoryLine& line : story.lines()) lines.push_back({line.tick, toQString(line.sentence())});
    for (const OptionChange& change : log.changes)
        lines.push_back({change.tick, tr("An option is changed. %1").arg(describeChange(change))});
    std::ranges::stable_sort(lines, {}, &Line::tick);
    if (lines == lines_) return;
    // Someone who is reading, or about to click, is not to have the lines pulled away.
    const bool keepsUp = !underMouse();
    const auto kept = static_cast<int>(std::ranges::mismatch(lines, lines_).in1 - lines.begin());
    lines_ = lines;
    while (count() > kept) delete item(count() - 1);
    for (const Line& line : std::span(lines).subspan(kept))
        (new QListWidgetItem(line.text, this))->setData(TickRole, qulonglong{line.tick});
    if (keepsUp) scrollToBottom();
}

void StoryList::setTimeline(const TimelineStatus& timeline, std::uint64_t present) {
    for (int row = 0; row < count(); ++row) {
        const std::uint64_t tick = lines_[row].tick;
        const bool isLink = timeline.oldestTick <= tick && tick <= timeline.newestTick;
        item(row)->setData(IsLinkRole, isLink);
        item(row)->setData(IsAheadRole, tick > present);
        item(row)->setToolTip(isLink ? QString() : tr("The timeline does not hold this tick."));
    }
}

void StoryList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    paintPlaceholder(painter, viewport()->rect(), palette(), tr("The story of this world is told here as it happens."));
}

void StoryList::follow(const QListWidgetItem* line) {
    if (line->data(IsLinkRole).toBool()) Q_EMIT tickChosen(line->data(TickRole).toULongLong());
}

}  // namespace robugs
