#include "ui/line_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/chart_painter.h"

namespace robugs {

LineChart::LineChart(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LineChart::setChartData(ChartData shown) {
    data_ = std::move(shown);
    if (accessibleName() != data_.title) setAccessibleName(data_.title);
    update();
}

void LineChart::setCursorAt(double cursor, double lastX) {
    data_.cursor = cursor;
    data_.lastX = lastX;
    update();
}

int LineChart::columnOf(double x) const {
    return qRound(laidOut().pixelOfX(x));
}

std::optional<std::size_t> LineChart::hoveredSample() const {
    if (!mouseColumn_) return std::nullopt;
    const ChartPainter chart = laidOut();
    return chart.isEmpty() ? std::nullopt : std::optional(chart.sampleAt(*mouseColumn_));
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ChartPainter chart = laidOut();
    chart.paint(painter);
    if (const auto sample = hoveredSample()) chart.paintReadout(painter, *sample);
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    mouseColumn_ = event->position().x();
    update();
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    if (const ChartPainter chart = laidOut(); !chart.isEmpty()) Q_EMIT xChosen(chart.xAt(event->position().x()));
}

void LineChart::leaveEvent(QEvent* /*event*/) {
    mouseColumn_.reset();
    update();
}

ChartPainter LineChart::laidOut() const {
    return {data_, size(), font(), palette()};
}

}  // namespace robugs
