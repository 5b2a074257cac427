#include "ui/timing_diagram.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/chart_axis.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kTimingMargin = 8;
constexpr int kTimingBitColumn = 18;
constexpr int kWidestTimingName = 130;
constexpr double kNarrowestTick = 1;
constexpr double kWidestTick = 40;

}  // namespace

TimingDiagram::TimingDiagram(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Timing diagram"));
    setToolTip(tr("Each wire, tick by tick. Click a tick to go there; Ctrl and the wheel zoom."));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMouseTracking(true);
}

void TimingDiagram::setRows(std::vector<TimingRow> rows, std::uint64_t firstTick) {
    if (rows.size() != rows_.size()) updateGeometry();
    rows_ = std::move(rows);
    firstTick_ = firstTick;
    int widest = 0;
    for (const TimingRow& row : rows_) widest = std::max(widest, fontMetrics().horizontalAdvance(row.name) + 2);
    const int namesWidth = kTimingMargin + std::min(widest, kWidestTimingName) + kTimingBitColumn + kTimingMargin;
    update();
    if (std::exchange(namesWidth_, namesWidth) == namesWidth) return;
    keepCursorInView();
    Q_EMIT viewChanged();
}

std::optional<bool> TimingDiagram::bitAt(std::size_t row, std::uint64_t tick) const {
    const auto& bits = rows_[row].bits;
    return tick >= firstTick_ && tick - firstTick_ < bits.size() ? bits[tick - firstTick_] : std::nullopt;
}

void TimingDiagram::setCursorTick(std::uint64_t tick, std::uint64_t ticksAhead) {
    cursor_ = tick;
    ticksAhead_ = ticksAhead;
    const std::uint64_t before = firstShown_;
    keepCursorInView();
    if (firstShown_ != before) Q_EMIT viewChanged();
}

void TimingDiagram::setPlaceholder(const QString& text) {
    placeholder_ = text;
    update();
}

std::uint64_t TimingDiagram::ticksShown() const {
    return static_cast<std::uint64_t>(std::max(1.0, (width() - namesWidth_ - kTimingMargin) / tickWidth_));
}

QPoint TimingDiagram::tickPosition(std::uint64_t tick) const {
    return {static_cast<int>(leftOf(tick) + tickWidth_ / 2), rowTop(0) + rowHeight() / 2};
}

QSize TimingDiagram::sizeHint() const {
    return {240, rowTop(rows_.empty() ? 2 : rows_.size()) + 2};
}

int TimingDiagram::rowHeight() const {
    return fontMetrics().height() + 6;
}

int TimingDiagram::rowTop(std::size_t row) const {
    return fontMetrics().height() + 2 + static_cast<int>(row) * rowHeight();
}

double TimingDiagram::leftOf(std::uint64_t tick) const {
    return namesWidth_ + static_cast<double>(static_cast<std::int64_t>(tick - firstShown_)) * tickWidth_;
}

void TimingDiagram::keepCursorInView() {
    const std::uint64_t shown = ticksShown();
    const auto endingAt = [shown](std::uint64_t last) { return last - std::min(last, shown - 1); };
    if (cursor_ < firstShown_ || cursor_ >= firstShown_ + shown) {
        // A dragging pointer would be left far from the cursor by a jump.
        const std::uint64_t nudged = cursor_ < firstShown_ ? cursor_ : endingAt(cursor_);
        firstShown_ = isDragging_ ? nudged : endingAt(cursor_ + shown / 2);
    }
    firstShown_ = std::min(firstShown_, endingAt(cursor_ + ticksAhead_));
    update();
}

void TimingDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (rows_.empty()) {
        paintPlaceholder(painter, rect().adjusted(kTimingMargin, 0, -kTimingMargin, 0), palette(), placeholder_);
        return;
    }
    for (std::size_t row = 0; row < rows_.size(); row += 2)
        painter.fillRect(0, rowTop(row), width(), rowHeight(), palette().color(QPalette::AlternateBase));
    paintRuler(painter);
    const QRectF cursor(leftOf(cursor_), rowTop(0) - 2, tickWidth_, height());
    const QColor accent = palette().color(QPalette::Link);
    painter.fillRect(cursor, faded(accent, hasFocus() ? 80 : 56));
    painter.fillRect(QRectF(cursor.topLeft(), QSizeF(1.5, height())), accent);
    for (std::size_t row = 0; row < rows_.size(); ++row) paintRow(painter, row);
}

void TimingDiagram::paintRuler(QPainter& painter) const {
    const QFont small = scaledFont(font(), 0.85);
    painter.setFont(small);
    const QFontMetrics metrics(small);
    const std::uint64_t end = firstShown_ + ticksShown();
    const int room = metrics.horizontalAdvance(locale().toString(qulonglong{end}));
    const auto step = static_cast<std::uint64_t>(niceStep((room + 24) / tickWidth_, 1, 1));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(kTimingMargin, 0, namesWidth_, rowTop(0)), Qt::AlignVCenter, tr("tick"));
    for (std::uint64_t tick = (firstShown_ + step - 1) / step * step; tick < end; tick += step) {
        const int x = static_cast<int>(leftOf(tick));
        painter.fillRect(x, 4, 1, height(), faded(palette().color(QPalette::Mid), 150));
        if (x + room + 4 > width()) break;
        painter.drawText(QRect(x + 3, 0, room + 8, rowTop(0)), Qt::AlignVCenter, locale().toString(qulonglong{tick}));
    }
    painter.setFont(font());
}

void TimingDiagram::paintStates(QPainter& painter, std::size_t row) const {
    const TimingRow& shown = rows_[row];
    const auto stateAt = [&](std::uint64_t tick) {
        return tick >= firstTick_ && tick - firstTick_ < shown.states.size() ? shown.states[tick - firstTick_] : -1;
    };
    const std::uint64_t end = firstShown_ + ticksShown();
    painter.setFont(scaledFont(font(), 0.85));
    for (std::uint64_t from = firstShown_, to = 0; from < end; from = to) {
        const int state = stateAt(from);
        for (to = from + 1; to < end && stateAt(to) == state;) ++to;
        if (state < 0) continue;
        const QRectF stay(QPointF(leftOf(from), rowTop(row) + 2), QPointF(leftOf(to) - 0.5, rowTop(row + 1) - 2));
        painter.fillRect(stay, faded(stateColour(state), 120));
        painter.drawText(
            stay, Qt::AlignCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(shown.stateNames[state], Qt::ElideRight, static_cast<int>(stay.width())));
    }
    painter.setFont(font());
}

void TimingDiagram::paintRow(QPainter& painter, std::size_t row) const {
    const QRect caption(kTimingMargin, rowTop(row), namesWidth_ - 2 * kTimingMargin, rowHeight());
    const QColor lit(palette().color(QPalette::Base).lightness() < 128 ? 0xFFC247 : 0xD9700A);
    const QColor unlit = palette().color(QPalette::PlaceholderText);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(caption, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(rows_[row].name, Qt::ElideMiddle, caption.width() - kTimingBitColumn));
    if (!rows_[row].stateNames.isEmpty()) {
        paintStates(painter, row);
        return;
    }
    const std::optional<bool> now = bitAt(row, cursor_);
    painter.setPen(now == true ? lit : unlit);
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight,
                     now ? QString::number(int{*now}) : QStringLiteral("–"));

    const double high = rowTop(row) + 4;
    const double swing = rowHeight() - 9;
    const std::uint64_t end = firstShown_ + ticksShown();
    for (std::uint64_t from = firstShown_, to = 0; from < end; from = to) {
        const std::optional<bool> bit = bitAt(row, from);
        for (to = from + 1; to < end && bitAt(row, to) == bit;) ++to;
        if (!bit) continue;
        const double left = std::round(leftOf(from));
        const double length = std::round(leftOf(to)) - left;
        if (!*bit) {
            painter.fillRect(QRectF(left, high + swing, length, 1), unlit);
            continue;
        }
        painter.fillRect(QRectF(left, high, length, swing + 1), faded(lit, 60));
        painter.fillRect(QRectF(left, high, length, 2), lit);
        if (bitAt(row, from - 1) == false) painter.fillRect(QRectF(left, high, 1, swing + 1), lit);
        if (bitAt(row, to) == false) painter.fillRect(QRectF(left + length - 1, high, 1, swing + 1), lit);
    }
}

void TimingDiagram::resizeEvent(QResizeEvent* /*event*/) {
    keepCursorInView();
    Q_EMIT viewChanged();
}

void TimingDiagram::mousePressEvent(QMouseEvent* event) {
    isDragging_ = event->button() == Qt::LeftButton && !rows_.empty() && event->position().x() >= namesWidth_;
    mouseMoveEvent(event);
}

void TimingDiagram::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isDragging_ = false;
}

void TimingDiagram::mouseMoveEvent(QMouseEvent* event) {
    const auto column = static_cast<std::int64_t>(std::floor((event->position().x() - namesWidth_) / tickWidth_));
    // A short stay has no room for its state's name.
    const auto row = static_cast<std::size_t>((event->pos().y() - rowTop(0) + rowHeight()) / rowHeight() - 1);
    if (const std::uint64_t place = firstShown_ + column - firstTick_;
        column >= 0 && row < rows_.size() && place < rows_[row].states.size())
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainToolTip(rows_[row].stateNames.value(rows_[row].states[place])), this);
    if (!isDragging_) return;
    const auto distance = static_cast<std::uint64_t>(std::abs(column));
    Q_EMIT tickClicked(column < 0 ? firstShown_ - std::min(firstShown_, distance) : firstShown_ + distance);
}

void TimingDiagram::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    tickWidth_ = std::clamp(tickWidth_ * std::pow(1.25, notches), kNarrowestTick, kWidestTick);
    keepCursorInView();
    Q_EMIT viewChanged();
}

void TimingDiagram::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right)
        Q_EMIT tickClicked(cursor_ + 1);
    else if (event->key() == Qt::Key_Left && cursor_ > 0)
        Q_EMIT tickClicked(cursor_ - 1);
    else
        QWidget::keyPressEvent(event);
}

void TimingDiagram::contextMenuEvent(QContextMenuEvent* event) {
    if (event->y() < rowTop(0) || event->y() >= rowTop(rows_.size())) return;
    Q_EMIT rowMenuRequested(static_cast<std::size_t>((event->y() - rowTop(0)) / rowHeight()), event->globalPos());
}

}  // namespace robugs
