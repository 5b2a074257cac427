#include "ui/chart_painter.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/chart_axis.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr double kChartMargin = 10;
constexpr double kChartKeyWidth = 14;
constexpr double kChartKeyGap = 10;
constexpr double kLeastPlotHeight = 64;
constexpr double kPixelsPerChartPoint = 2;
constexpr double kPixelsBetweenMarkers = 120;

QFont weighted(QFont font, QFont::Weight weight) {
    font.setWeight(weight);
    return font;
}

/// Every second corner lies at `inner` from the middle.
QPolygonF starOutline(int corners, double outer, double inner, double degrees) {
    QPolygonF outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = (degrees + 360.0 * i / corners) * std::numbers::pi / 180;
        outline << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner);
    }
    return outline;
}

const QPolygonF& markerOutline(std::size_t series) {
    static const std::array outlines{starOutline(16, 4, 4, 0),      starOutline(4, 5, 5, 45),
                                     starOutline(3, 5.8, 5.8, 0),   starOutline(4, 5.2, 5.2, 0),
                                     starOutline(3, 5.8, 5.8, 180), starOutline(10, 6.2, 3, 0),
                                     starOutline(8, 6.2, 2.6, 45)};
    return outlines[series % outlines.size()];
}

}  // namespace

ChartPainter::ChartPainter(const ChartData& data, QSizeF size, const QFont& font, QPalette palette)
    : data_(data),
      size_(size),
      titleFont_(weighted(font, QFont::DemiBold)),
      smallFont_(weighted(scaledFont(font, 0.86), QFont::Normal)),
      small_(smallFont_),
      palette_(std::move(palette)) {
    plot_.setTop(layOutLegend() + small_.height() / 2 + 3);
    plot_.setBottom(std::max(plot_.top() + 1, size.height() - small_.height() - 8));
    fitValues();
    // Wide enough for most numbers, so that charts in a column share their axis.
    double labels = small_.horizontalAdvance("0000");
    for (const double tick : yTicks_) labels = std::max(labels, small_.horizontalAdvance(shortNumber(tick)));
    plot_.setLeft(std::round(kChartMargin + labels + 5));
    plot_.setRight(std::max(plot_.left() + 1, size.width() - kChartMargin - 6));
    if (!isEmpty()) firstX_ = data.xs.front();
    lastX_ = std::max({firstX_ + 1, data.lastX, isEmpty() ? 0 : data.xs.back()});
}

double ChartPainter::xAt(double pixel) const {
    return std::lerp(firstX_, lastX_, std::clamp((pixel - plot_.left()) / plot_.width(), 0.0, 1.0));
}

double ChartPainter::pixelOfX(double x) const {
    return plot_.left() + (x - firstX_) / (lastX_ - firstX_) * plot_.width();
}

double ChartPainter::pixelOfY(double y) const {
    return plot_.bottom() - (y - yTicks_.front()) / (yTicks_.back() - yTicks_.front()) * plot_.height();
}

std::size_t ChartPainter::sampleAt(double pixel) const {
    const double x = xAt(pixel);
    const auto after = std::lower_bound(data_.xs.begin() + 1, data_.xs.end() - 1, x);
    return after - data_.xs.begin() - (x - after[-1] < *after - x ? 1 : 0);
}

/// Beside the title if it fits, else in rows under it, with the names cut short if need be. Gives the bottom.
double ChartPainter::layOutLegend() {
    const QFontMetricsF title(titleFont_);
    const double titleBottom = 6 + title.height();
    if (isEmpty() || std::ranges::none_of(data_.series, &ChartSeries::isInLegend) ||
        data_.series.front().name == data_.title)
        return titleBottom;
    const double right = size_.width() - kChartMargin + kChartKeyGap;
    const auto flow = [&](QPointF from, double widest) {
        legend_.clear();
        for (std::size_t i = 0; i < data_.series.size(); ++i) {
            const ChartSeries& series = data_.series[i];
            if (!series.isInLegend) continue;
            const double width =
                std::min(widest, kChartKeyWidth + std::ceil(small_.horizontalAdvance(series.name)) + kChartKeyGap);
            if (from.x() + width > right + 0.5) from = {kChartMargin, from.y() + small_.height()};
            legend_.emplace_back(i, QRectF(from, QSizeF(width, small_.height())));
            from.rx() += width;
        }
        return legend_.back().second.bottom();
    };
    const QPointF beside(kChartMargin + title.horizontalAdvance(data_.title) + 14, titleBottom - small_.height());
    if (flow(beside, right) <= titleBottom + 0.5) {
        const double slack = right - legend_.back().second.right();
        for (auto& [series, entry] : legend_) entry.translate(slack, 0);
        return titleBottom;
    }
    const double lowest =
        std::max(size_.height() - kLeastPlotHeight - 2 * small_.height(), titleBottom + small_.height() + 2);
    for (std::size_t columns = 1; columns <= legend_.size(); ++columns)
        if (flow({kChartMargin, titleBottom + 1}, (right - kChartMargin) / static_cast<double>(columns)) <= lowest)
            break;
    return legend_.back().second.bottom();
}

void ChartPainter::fitValues() {
    double low = 0;
    double high = data_.highest;
    bool areWhole = high == std::floor(high);
    for (const ChartSeries& series : data_.series) {
        for (const double value : series.values) {
            if (std::isnan(value)) continue;
            low = std::min(low, value);
            high = std::max(high, value);
            areWhole = areWhole && value == std::floor(value);
        }
    }
    if (high == low) high = 1;
    const int mostSteps = std::clamp(static_cast<int>(plot_.height() / (small_.height() * 1.3)), 2, 7);
    const double step = niceStep(high - low, mostSteps, areWhole ? 1 : 0.001);
    for (auto i = std::llround(std::floor(low / step)); i <= std::llround(std::ceil(high / step)); ++i)
        yTicks_.push_back(static_cast<double>(i) * step);
}

/// A pale line would be lost on a light ground, and a deep one on a dark ground.
QColor ChartPainter::colourOf(std::size_t series) const {
    QColor colour = data_.series[series].colour;
    if (palette_.color(QPalette::Base).lightness() >= 128)
        while (qGray(colour.rgb()) > 165) colour = colour.darker(108);
    else if (colour.lightnessF() < 0.5F)
        colour.setHslF(colour.hslHueF(), colour.hslSaturationF(), 0.5F);
    return colour;
}

/// Samples that crowd into a pixel or two are drawn as their mean.
std::vector<QPolygonF> ChartPainter::linesOf(const ChartSeries& series) const {
    std::vector<QPolygonF> lines;
    const auto isKnown = [&](std::size_t i) { return i < data_.xs.size() && !std::isnan(series.values[i]); };
    for (std::size_t i = 0; i < data_.xs.size();) {
        if (!isKnown(i)) {
            ++i;
            continue;
        }
        const std::size_t first = i;
        const bool begins = i == 0 || !isKnown(i - 1);
        const double end = (std::floor(pixelOfX(data_.xs[i]) / kPixelsPerChartPoint) + 1) * kPixelsPerChartPoint;
        QPointF sum;
        do {
            sum += QPointF(pixelOfX(data_.xs[i]), pixelOfY(series.values[i]));
            ++i;
        } while (!begins && isKnown(i) && isKnown(i + 1) && pixelOfX(data_.xs[i]) < end);
        (begins ? lines.emplace_back() : lines.back()) << sum / static_cast<double>(i - first);
    }
    return lines;
}

void ChartPainter::paint(QPainter& painter) const {
    if (!paintFrame(painter)) return;
    for (std::size_t series = data_.series.size(); series-- > 0;)
        for (const QPolygonF& line : linesOf(data_.series[series])) paintLine(painter, series, line);
    paintMarks(painter);
    if (data_.cursor && *data_.cursor >= firstX_) paintCursor(painter, *data_.cursor);
}

bool ChartPainter::paintFrame(QPainter& painter) const {
    painter.fillRect(QRectF({}, size_), palette_.base());
    paintHeading(painter);
    painter.setFont(smallFont_);
    if (isEmpty()) {
        paintPlaceholder(painter, QRectF(kChartMargin, plot_.top(), size_.width() - 2 * kChartMargin, plot_.height()),
                         palette_, data_.whenEmpty);
        return false;
    }
    paintAxes(painter);
    return true;
}

/// A label lies to the right of its line, or to the left where there is more room, and never over another.
void ChartPainter::paintMarks(QPainter& painter) const {
    constexpr double kGap = 4;
    const QColor colour = palette_.color(QPalette::PlaceholderText);
    painter.setFont(smallFont_);
    double freeFrom = plot_.left();
    for (std::size_t i = 0; i < data_.marks.size(); ++i) {
        const ChartMark& mark = data_.marks[i];
        if (mark.x < firstX_ || mark.x > lastX_) continue;
        const double x = std::round(pixelOfX(mark.x));
        painter.fillRect(QRectF(x, plot_.top(), 1, plot_.height()), colour);
        const double next = i + 1 < data_.marks.size() ? pixelOfX(data_.marks[i + 1].x) : plot_.right();
        const double after = std::min(next, plot_.right()) - x - 2 * kGap;
        const double before = x - freeFrom - 2 * kGap;
        const bool isAfter = after >= std::min(before, small_.horizontalAdvance(mark.label));
        const QString label = small_.elidedText(mark.label.simplified(), Qt::ElideRight, isAfter ? after : before);
        const double width = small_.horizontalAdvance(label);
        freeFrom = x;
        if (label.size() < 2) continue;
        const QRectF box(isAfter ? x + kGap : x - kGap - width, plot_.top(), width, small_.height());
        painter.fillRect(box, faded(palette_.color(QPalette::Base), 200));
        painter.setPen(colour);
        painter.drawText(QPointF(box.left(), box.top() + small_.ascent()), label);
        freeFrom = std::max(x, box.right());
    }
}

void ChartPainter::paintHeading(QPainter& painter) const {
    painter.setFont(titleFont_);
    painter.setPen(palette_.color(QPalette::Text));
    painter.drawText(QPointF(kChartMargin, 6 + QFontMetricsF(titleFont_).ascent()), data_.title);
    painter.setFont(smallFont_);
    for (const auto& [series, entry] : legend_) {
        paintMarker(painter, series, {entry.left() + 5, entry.center().y()});
        painter.setPen(palette_.color(QPalette::Text));
        painter.drawText(
            QPointF(entry.left() + kChartKeyWidth, entry.top() + small_.ascent()),
            small_.elidedText(data_.series[series].name, Qt::ElideRight, entry.width() - kChartKeyWidth - 4));
    }
}

void ChartPainter::paintAxes(QPainter& painter) const {
    const QColor rule = palette_.color(QPalette::Mid);
    painter.setPen(palette_.color(QPalette::PlaceholderText));
    for (const double tick : yTicks_) {
        const double y = std::round(pixelOfY(tick));
        painter.fillRect(QRectF(plot_.left(), y, plot_.width(), 1), tick == 0 ? rule : faded(rule, 90));
        const QString label = shortNumber(tick);
        painter.drawText(QPointF(plot_.left() - 5 - small_.horizontalAdvance(label), y + small_.capHeight() / 2 + 1),
                         label);
    }
    const auto mostTicks = static_cast<int>(plot_.width() / (small_.height() * 4));
    for (const double tick : niceTicks(firstX_, lastX_, mostTicks, 1.0)) {
        const double x = std::round(pixelOfX(tick));
        painter.fillRect(QRectF(x, plot_.bottom(), 1, 4), rule);
        const QString label = shortNumber(tick);
        const double width = small_.horizontalAdvance(label);
        painter.drawText(
            QPointF(std::min(x - width / 2, size_.width() - width - 2), plot_.bottom() + 5 + small_.ascent()), label);
    }
}

void ChartPainter::paintLine(QPainter& painter, std::size_t series, const QPolygonF& line) const {
    const QColor colour = colourOf(series);
    QLinearGradient wash(0, line.boundingRect().top(), 0, pixelOfY(0));
    wash.setColorAt(0, faded(colour, data_.series.size() == 2 ? 20 : 60));
    wash.setColorAt(1, faded(colour, 4));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), pixelOfY(0))
                                        << QPointF(line.front().x(), pixelOfY(0)));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    // In short pieces, since the time to stroke a jagged line grows with the square of its length.
    constexpr qsizetype kPiece = 16;
    const auto isAmongOthersOnAxis = [this](QPointF point) {
        return data_.series.size() > 2 && std::abs(point.y() - pixelOfY(0)) < 0.01;
    };
    for (qsizetype i = 0; i + 1 < line.size(); ++i) {
        const qsizetype first = i;
        if (isAmongOthersOnAxis(line[i]) && isAmongOthersOnAxis(line[i + 1])) continue;
        while (i + 2 < line.size() && i < first + kPiece && !isAmongOthersOnAxis(line[i + 1])) ++i;
        painter.drawPolyline(&line[first], static_cast<int>(i + 2 - first));
    }
    if (data_.series.size() < 2 || !data_.series[series].isInLegend) return;
    // Markers are staggered, and left off where a line lies on the axis among others.
    const double stagger = (static_cast<double>(series) + 0.5) / static_cast<double>(data_.series.size());
    double next = plot_.left() + stagger * kPixelsBetweenMarkers;
    for (const QPointF point : line) {
        if (point.x() < next || std::abs(point.y() - pixelOfY(0)) < 2) continue;
        paintMarker(painter, series, point);
        next = point.x() + kPixelsBetweenMarkers;
    }
}

void ChartPainter::paintCursor(QPainter& painter, double x) const {
    const double pixel = std::min(pixelOfX(x), plot_.right());
    if (x < lastX_)
        painter.fillRect(QRectF(QPointF(pixel, plot_.top() - 5), QPointF(size_.width(), plot_.bottom())),
                         faded(palette_.color(QPalette::Base), 130));
    painter.setPen(QPen(palette_.highlight(), 1.5));
    painter.setBrush(palette_.highlight());
    painter.drawLine(QPointF(pixel, plot_.top()), QPointF(pixel, plot_.bottom()));
    painter.drawPolygon(starOutline(3, 3, 3, 180).translated(pixel, plot_.top() - 2));
}

void ChartPainter::paintMarker(QPainter& painter, std::size_t series, QPointF at) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette_.base(), 1));
    painter.setBrush(colourOf(series));
    painter.drawPolygon(markerOutline(series).translated(at));
}

void ChartPainter::paintReadout(QPainter& painter, std::size_t sample) const {
    constexpr double kPadding = 6;
    const double x = pixelOfX(data_.xs[sample]);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette_.placeholderText(), 1, Qt::DashLine));
    painter.drawLine(QPointF(x, plot_.top()), QPointF(x, plot_.bottom()));
    const QString place = data_.place.arg(fullNumber(data_.xs[sample]));
    double width = small_.horizontalAdvance(place);
    std::vector<std::size_t> known;
    for (std::size_t i = 0; i < data_.series.size(); ++i) {
        const ChartSeries& series = data_.series[i];
        if (std::isnan(series.values[sample])) continue;
        known.push_back(i);
        paintMarker(painter, i, {x, pixelOfY(series.values[sample])});
        width = std::max(
            width, kChartKeyWidth + small_.horizontalAdvance(series.name + fullNumber(series.values[sample])) + 14);
    }
    QRectF box(0, 0, std::min(width + 2 * kPadding, size_.width() / 2),
               small_.height() * static_cast<double>(known.size() + 1) + kPadding);
    box.moveLeft(std::round(x + 12 + box.width() < size_.width() ? x + 12 : std::max(x - 12 - box.width(), 0.0)) + 0.5);
    box.moveTop(std::round(std::max(std::min(plot_.top(), size_.height() - box.height() - 2), 0.0)) + 0.5);
    painter.setPen(palette_.color(QPalette::Mid));
    painter.setBrush(faded(palette_.color(QPalette::Window), 240));
    painter.drawRoundedRect(box, 5, 5);

    QRectF row(box.left() + kPadding, box.top() + kPadding / 2, box.width() - 2 * kPadding, small_.height());
    painter.setFont(smallFont_);
    painter.setPen(palette_.color(QPalette::PlaceholderText));
    painter.drawText(row, Qt::AlignLeft, place);
    for (const std::size_t i : known) {
        const ChartSeries& series = data_.series[i];
        row.translate(0, small_.height());
        paintMarker(painter, i, {row.left() + 5, row.center().y()});
        const QString value = fullNumber(series.values[sample]);
        const double room = row.width() - kChartKeyWidth - small_.horizontalAdvance(value) - 6;
        painter.setPen(palette_.color(QPalette::Text));
        painter.drawText(row.adjusted(kChartKeyWidth, 0, 0, 0), Qt::TextSingleLine,
                         small_.elidedText(series.name, Qt::ElideRight, room));
        painter.drawText(row, Qt::AlignRight, value);
    }
}

}  // namespace robugs
