#include "playfields/panels/timeline_track.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/history/recording.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kTrackInset = 9;
constexpr int kTrackMiddle = 10;
constexpr int kTrackHeight = 18;
constexpr QRgb kEditMarkColour = 0xE0952B;

QString pauseReason(const PauseCondition& condition) {
    const QString id = QString::number(condition.robug);
    switch (condition.kind) {
    case PauseCondition::Kind::Dies: return TimelineTrack::tr("Paused: robug no. %1 died").arg(id);
    case PauseCondition::Kind::GivesBirth: return TimelineTrack::tr("Paused: robug no. %1 gave birth").arg(id);
    case PauseCondition::Kind::GameEnds: return TimelineTrack::tr("Paused: the game is over");
    case PauseCondition::Kind::WireGoesTrue: break;
    }
    return TimelineTrack::tr("Paused: “%1” went true in robug no. %2").arg(toQString(condition.caption), id);
}

}  // namespace

TimelineTrack::TimelineTrack(PlayfieldDocument& document) : document_(document) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Click or drag to go to any tick. Orange marks are edits. A new edit drops the ticks after it."));
    setFocusPolicy(Qt::TabFocus);
    setFont(scaledFont(font(), 0.9));
    setMinimumWidth(120);
    setFixedHeight(kTrackHeight + fontMetrics().height());
    connect(&document, &PlayfieldDocument::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&document.transport(), &Transport::seekProgressChanged, this, qOverload<>(&QWidget::update));
}

QPoint TimelineTrack::positionOf(std::uint64_t tick) const {
    const TimelineStatus& timeline = document_.frame().timeline;
    const auto span = static_cast<double>(timeline.newestTick - timeline.oldestTick);
    const auto along =
        static_cast<double>(std::clamp(tick, timeline.oldestTick, timeline.newestTick) - timeline.oldestTick);
    return {kTrackInset + (span == 0 ? 0 : qRound(along / span * (width() - 2 * kTrackInset))), kTrackMiddle};
}

std::uint64_t TimelineTrack::tickAt(double x) const {
    const TimelineStatus& timeline = document_.frame().timeline;
    const double share = std::clamp((x - kTrackInset) / (width() - 2 * kTrackInset), 0.0, 1.0);
    return timeline.oldestTick + std::llround(share * static_cast<double>(timeline.newestTick - timeline.oldestTick));
}

QString TimelineTrack::news() const {
    const Frame& frame = document_.frame();
    if (const std::optional<double> done = document_.transport().seekProgress())
        return tr("Replaying to tick %1… %2%")
            .arg(groupedNumber(document_.transport().seekGoal()))
            .arg(qRound(*done * 100));
    if (const std::optional<RunGoal>& goal = frame.goal) {
        const double done =
            static_cast<double>(frame.playfield->tick - goal->from) / static_cast<double>(goal->to - goal->from);
        return tr("Running to tick %1… %2%").arg(groupedNumber(goal->to)).arg(static_cast<int>(done * 100));
    }
    if (frame.pausedBy) return pauseReason(*frame.pausedBy);
    if (frame.timeline.oldestTick == frame.timeline.newestTick) return tr("Run, then drag here to go back in time");
    const std::uint64_t behind = frame.timeline.newestTick - frame.playfield->tick;
    if (behind == 0) return {};
    return behind == 1 ? tr("1 tick back") : tr("%1 ticks back").arg(groupedNumber(behind));
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QPointF start(kTrackInset, kTrackMiddle);
    const QPointF present = positionOf(document_.playfield().tick);
    painter.setPen(QPen(palette().color(QPalette::Mid), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, QPointF(width() - kTrackInset, kTrackMiddle));
    painter.setPen(QPen(accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, present);
    paintEditMarks(painter);

    const std::optional<double> done = document_.transport().seekProgress();
    const QPointF handle = done ? positionOf(draggedTo_.value_or(document_.transport().seekGoal()))
                                : positionOf(draggedTo_.value_or(document_.playfield().tick));
    const QRectF ring(handle - QPointF(6, 6), QSizeF(12, 12));
    painter.setPen(QPen(accent, hasFocus() ? 3.5 : 2));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawEllipse(ring);
    if (done) {
        constexpr int kTurn = 360 * 16;
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawPie(ring, kTurn / 4, -qRound(*done * kTurn));
    }
    paintCaptions(painter);
}

void TimelineTrack::paintEditMarks(QPainter& painter) const {
    const TimelineStatus& timeline = document_.frame().timeline;
    if (!timeline.recording) return;
    int lastX = -1;
    for (const LoggedEdit& edit : timeline.recording->edits) {
        if (edit.tick <= timeline.oldestTick || edit.tick > timeline.newestTick) continue;
        const int x = positionOf(edit.tick).x();
        if (std::exchange(lastX, x) != x) painter.fillRect(x - 1, kTrackMiddle - 6, 2, 12, QColor(kEditMarkColour));
    }
}

void TimelineTrack::paintCaptions(QPainter& painter) const {
    const Frame& frame = document_.frame();
    const QRect line(kTrackInset - 2, kTrackHeight, width() - 2 * kTrackInset + 4, height() - kTrackHeight);
    const QString newest = groupedNumber(frame.timeline.newestTick);
    const QString text = news();
    QFont newsFont = font();
    newsFont.setBold(frame.pausedBy.has_value());
    const QFontMetrics metrics(newsFont);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    // The news comes first where there is no room for all three.
    if (metrics.horizontalAdvance(text) + 2 * fontMetrics().horizontalAdvance(newest) + 16 < line.width()) {
        painter.drawText(line, Qt::AlignLeft, groupedNumber(frame.timeline.oldestTick));
        painter.drawText(line, Qt::AlignRight, newest);
    }
    if (frame.pausedBy || frame.goal || document_.transport().seekProgress())
        painter.setPen(palette().color(QPalette::Link));
    painter.setFont(newsFont);
    painter.drawText(line, Qt::AlignHCenter | Qt::TextSingleLine,
                     metrics.elidedText(text, Qt::ElideRight, line.width()));
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    draggedTo_.reset();
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    const std::uint64_t tick = tickAt(event->position().x());
    if (std::exchange(draggedTo_, tick) != tick) document_.transport().seek(tick);
    update();
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent* /*event*/) {
    draggedTo_.reset();
    update();
}

void TimelineTrack::keyPressEvent(QKeyEvent* event) {
    const TimelineStatus& timeline = document_.frame().timeline;
    const std::uint64_t now = document_.playfield().tick;
    const std::uint64_t page = (timeline.newestTick - timeline.oldestTick) / 10 + 1;
    switch (event->key()) {
    case Qt::Key_Left: document_.transport().stepBack(); break;
    case Qt::Key_Right: document_.transport().seek(now + 1); break;
    case Qt::Key_PageUp: document_.transport().seek(now - std::min(now, page)); break;
    case Qt::Key_PageDown: document_.transport().seek(now + page); break;
    default: QWidget::keyPressEvent(event);
    }
}

}  // namespace robugs
