#include "playfields/species/muller_painter.h"

#include <QPainter>
#include <algorithm>

#include "playfields/render/colours.h"
#include "ui/chart_axis.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr std::size_t kMostBandsNamed = 9;
constexpr int kPixelsPerTickLabel = 64;

QColor bandColour(const MullerLayout::Band& band) {
    const QRgb colour = kinColour(band.record->hue, band.record->species());
    return band.isRareKin ? blended(colour, kNoSpeciesColour, 200) : colour;
}

}  // namespace

double MullerPainter::xOf(double tick) const {
    const std::vector<double>& ticks = layout_.ticks();
    return area_.left() + area_.width() * (tick - ticks.front()) / std::max(ticks.back() - ticks.front(), 1.0);
}

double MullerPainter::tickAt(double x) const {
    const std::vector<double>& ticks = layout_.ticks();
    return ticks.front() + (x - area_.left()) / area_.width() * (ticks.back() - ticks.front());
}

const MullerLayout::Band* MullerPainter::bandAt(QPointF pixel) const {
    if (!area_.contains(pixel)) return nullptr;
    return layout_.bandAt(tickAt(pixel.x()), (pixel.y() - area_.top()) / area_.height());
}

QPolygonF MullerPainter::outline(const MullerLayout::Band& band) const {
    const auto count = static_cast<qsizetype>(band.spans.size());
    QPolygonF points(2 * count);
    for (qsizetype i = 0; i < count; ++i) {
        const double x = xOf(layout_.ticks()[band.firstColumn + i]);
        points[i] = {x, yOf(band.spans[i].low)};
        points[2 * count - 1 - i] = {x, yOf(band.spans[i].high)};
    }
    return points;
}

void MullerPainter::paintBands(QPainter& painter, const QPalette& palette) const {
    painter.fillRect(area_, palette.window());
    painter.setPen(Qt::NoPen);
    for (const MullerLayout::Band& band : layout_.bands()) {
        painter.setBrush(bandColour(band));
        painter.drawPolygon(outline(band));
    }
}

void MullerPainter::paintNames(QPainter& painter) const {
    const auto thickness = [](const MullerLayout::Band* band) { return band->clear.high - band->clear.low; };
    const QFontMetricsF metrics(painter.font());
    std::vector<const MullerLayout::Band*> roomy;
    for (const MullerLayout::Band& band : layout_.bands())
        if (!band.isRareKin && thickness(&band) * area_.height() >= metrics.height()) roomy.push_back(&band);
    std::ranges::stable_sort(roomy, std::greater(), thickness);

    std::vector<QRectF> taken;
    for (const MullerLayout::Band* band : roomy) {
        const QString name = metrics.elidedText(toQString(band->record->name), Qt::ElideRight, area_.width() / 2);
        QRectF box(0, 0, metrics.horizontalAdvance(name) + 10, metrics.height() + 2);
        box.moveCenter({xOf(layout_.ticks()[band->clearColumn]), yOf((band->clear.low + band->clear.high) / 2)});
        box.moveLeft(std::max(area_.left() + 3, std::min(box.left(), area_.right() - 3 - box.width())));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) continue;

        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(bandColour(*band).darker(330), 185));
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, name);
        taken.push_back(box.adjusted(-8, -8, 8, 8));
        if (taken.size() == kMostBandsNamed) return;
    }
}

void MullerPainter::paintAxis(QPainter& painter, const QPalette& palette) const {
    const QFontMetricsF metrics(painter.font());
    const int steps = std::max(1, static_cast<int>(area_.width()) / kPixelsPerTickLabel);
    painter.setPen(palette.placeholderText().color());
    for (const double tick : niceTicks(layout_.ticks().front(), layout_.ticks().back(), steps, 1)) {
        const double x = xOf(tick);
        const QString text = shortNumber(tick);
        const double width = metrics.horizontalAdvance(text);
        painter.drawLine(QLineF(x, area_.bottom(), x, area_.bottom() + 3));
        painter.drawText(QPointF(std::max(area_.left(), std::min(x - width / 2, area_.right() - width)),
                                 area_.bottom() + 4 + metrics.ascent()),
                         text);
    }
}

}  // namespace robugs
