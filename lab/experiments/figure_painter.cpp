#include "lab/experiments/figure_painter.h"

#include <QPainter>
#include <cmath>

#include "ui/chart_axis.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr double kFigureMargin = 10;
constexpr double kFigureReach = 7;
/// More would be slow to draw, and no clearer.
constexpr std::size_t kMostFigureLines = 240;
constexpr std::size_t kMostFigurePoints = 24'000;
/// Of a group's column of ends. The mean has the rest.
constexpr double kShareForDots = 0.62;
/// Of the width. Other programs set the text of an SVG a little wider.
constexpr double kShareForCaption = 0.92;

std::size_t mostLinesIn(const Figure& figure) {
    const std::size_t lines =
        std::min(kMostFigureLines, kMostFigurePoints / std::max<std::size_t>(figure.ticks.size(), 1));
    return std::max<std::size_t>(lines / std::max<std::size_t>(figure.groups.size(), 1), 1);
}

/// The axis fits the runs. The interval of a very few may reach far beyond them.
ChartData frameDataOf(const Figure& figure) {
    ChartData data{.title = figure.title, .xs = figure.ticks};
    for (const FigureGroup& group : figure.groups) {
        data.series.push_back({group.name, group.colour, {}, false});
        for (const FigureRun& run : group.runs)
            for (const double value : run.values) data.highest = std::fmax(data.highest, value);
        if (const Estimate& end = group.estimates.back(); end.runs > 2)
            data.highest = std::max(data.highest, figure.boundsOf(end).second);
    }
    if (figure.isShare && (data.highest == 0 || data.highest > 60)) data.highest = 100;
    return data;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double along = QPointF::dotProduct(point - from, way) / std::max(QPointF::dotProduct(way, way), 1e-9);
    return QLineF(point, from + std::clamp(along, 0.0, 1.0) * way).length();
}

void paintRunEnd(QPainter& painter, QPointF at, const QColor& colour, bool diedOut, double radius) {
    if (diedOut) {
        painter.setPen(QPen(colour, 1.4));
        painter.drawLine(at - QPointF(radius, radius), at + QPointF(radius, radius));
        painter.drawLine(at - QPointF(radius, -radius), at + QPointF(radius, -radius));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(at, radius, radius);
}

}  // namespace

FigurePainter::FigurePainter(const Figure& figure, QSizeF size, const QFont& font, const QPalette& palette)
    : figure_(figure),
      size_(size),
      palette_(palette),
      largeFont_(font),
      font_(scaledFont(font, 0.86)),
      metrics_(font_),
      mostLines_(mostLinesIn(figure)),
      tableTop_(size.height() - captionHeight() - rowHeight() * static_cast<double>(figure.groups.size() + 1) - 14),
      endsWidth_(std::min(std::max(64.0 * static_cast<double>(figure.groups.size()), 110.0), size.width() * 0.36)),
      frameData_(frameDataOf(figure)),
      frame_(frameData_,
             figure.groups.empty() ? size : QSizeF(size.width() - endsWidth_ - kFigureMargin, tableTop_ - rowHeight()),
             font, palette) {}

QString FigurePainter::caption() const {
    const Replicates& plan = figure_.replicates;
    QStringList sentences{
        plan.seeds == 1 ? Figure::tr("%1, on seed %2.").arg(figure_.subject, QString::number(plan.firstSeed))
                        : Figure::tr("%1, on seeds %2 to %3.")
                              .arg(figure_.subject, QString::number(plan.firstSeed),
                                   QString::number(plan.firstSeed + plan.seeds - 1)),
        Figure::tr(
            "Thin lines and dots are runs. Thick lines are their means, and bands and bars the 95% t interval of "
            "the mean over seeds.")};
    if (!figure_.ticks.empty() && figure_.ticks.front() != 0)
        sentences.insert(1, Figure::tr("All start from its state at tick %1.").arg(fullNumber(figure_.ticks.front())));
    if (plan.seeds > mostLines_) sentences << Figure::tr("Only the first %1 runs of each have lines.").arg(mostLines_);
    bool hasDeaths = false;
    bool hasGaps = false;
    for (const FigureGroup& group : figure_.groups) {
        hasDeaths = hasDeaths || std::ranges::any_of(group.runs, &FigureRun::diedOut);
        for (const Estimate& estimate : group.estimates)
            hasGaps = hasGaps || (estimate.runs != 0 && estimate.runs < group.runs.size());
    }
    if (hasDeaths) sentences << Figure::tr("× is a run that died out.");
    if (hasGaps) sentences << Figure::tr("A dashed mean leaves out runs that have no value there.");
    return sentences.join(' ');
}

double FigurePainter::captionHeight() const {
    return metrics_.boundingRect({0, 0, kShareForCaption * size_.width(), 0}, Qt::TextWordWrap, caption()).height();
}

double FigurePainter::pixelOf(double value) const {
    return std::max(frame_.pixelOfY(value), frame_.plot().top() - 6);
}

QRectF FigurePainter::columnOf(std::size_t group) const {
    const double width = endsWidth_ / static_cast<double>(figure_.groups.size());
    const double left = size_.width() - kFigureMargin - endsWidth_ + width * static_cast<double>(group);
    return QRectF(left, frame_.plot().top(), width, frame_.plot().height()).adjusted(width / 8, 0, -width / 12, 0);
}

std::vector<QPolygonF> FigurePainter::linesOf(const FigureRun& run) const {
    std::vector<QPolygonF> lines;
    for (std::size_t i = 0; i < run.values.size(); ++i) {
        if (std::isnan(run.values[i])) continue;
        if (i == 0 || std::isnan(run.values[i - 1])) lines.emplace_back();
        lines.back() << QPointF(frame_.pixelOfX(figure_.ticks[i]), pixelOf(run.values[i]));
    }
    return lines;
}

std::optional<QPointF> FigurePainter::endOf(RunPlace place) const {
    const FigureRun& run = figure_.groups[place.group].runs[place.run];
    if (std::isnan(run.values.back())) {
        const std::vector<QPolygonF> lines = linesOf(run);
        return lines.empty() ? std::nullopt : std::optional(lines.back().back());
    }
    // Side by side in order of seed, so that equal ends can be told apart.
    const Replicates& plan = figure_.replicates;
    const double across = (static_cast<double>(run.seed - plan.firstSeed) + 0.5) / static_cast<double>(plan.seeds);
    const QRectF column = columnOf(place.group);
    return QPointF(column.left() + across * kShareForDots * column.width(), pixelOf(run.values.back()));
}

std::optional<RunPlace> FigurePainter::runAt(QPointF point) const {
    std::optional<RunPlace> nearest;
    double least = kFigureReach;
    for (std::size_t group = 0; group < figure_.groups.size(); ++group) {
        for (std::size_t run = 0; run < figure_.groups[group].runs.size(); ++run) {
            const std::optional<QPointF> end = endOf({group, run});
            double distance = end ? QLineF(point, *end).length() : least;
            if (run < mostLines_)
                for (const QPolygonF& line : linesOf(figure_.groups[group].runs[run]))
                    for (qsizetype i = 1; i < line.size(); ++i)
                        distance = std::min(distance, distanceToSegment(point, line[i - 1], line[i]));
            if (distance >= least) continue;
            least = distance;
            nearest = {group, run};
        }
    }
    return nearest;
}

std::optional<std::size_t> FigurePainter::groupAt(QPointF point) const {
    const double row = (point.y() - tableTop_) / rowHeight() - 1;
    if (row < 0 || row >= static_cast<double>(figure_.groups.size())) return std::nullopt;
    return static_cast<std::size_t>(row);
}

void FigurePainter::paint(QPainter& painter, std::optional<std::size_t> only) const {
    painter.fillRect(QRectF({}, size_), palette_.base());
    if (!frame_.paintFrame(painter)) {
        painter.setFont(largeFont_);
        paintPlaceholder(painter, QRectF(size_.width() / 6, 0, size_.width() * 2 / 3, size_.height()), palette_,
                         figure_.whenEmpty);
        return;
    }
    painter.setFont(font_);
    paintEndsFrame(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto layer : {&FigurePainter::paintBand, &FigurePainter::paintRuns, &FigurePainter::paintMean,
                             &FigurePainter::paintEndMean}) {
        for (std::size_t group = figure_.groups.size(); group-- > 0;) {
            painter.setOpacity(only && *only != group ? 0.12 : 1);
            (this->*layer)(painter, group);
        }
    }
    painter.setOpacity(1);
    paintTable(painter);
    painter.setPen(palette_.color(QPalette::PlaceholderText));
    const double height = captionHeight();
    painter.drawText(QRectF(kFigureMargin, size_.height() - height - 6, kShareForCaption * size_.width(), height + 6),
                     Qt::TextWordWrap, caption());
}

void FigurePainter::paintEndsFrame(QPainter& painter) const {
    const QRectF& plot = frame_.plot();
    const QRectF ends(size_.width() - kFigureMargin - endsWidth_, plot.top(), endsWidth_, plot.height());
    const QColor rule = palette_.color(QPalette::Mid);
    for (const double value : frame_.valueTicks())
        painter.fillRect(QRectF(ends.left(), std::round(frame_.pixelOfY(value)), ends.width(), 1),
                         value == 0 ? rule : faded(rule, 90));
    const auto label = [&](const QRectF& over, int line, const QString& text) {
        painter.drawText(QRectF(over.left(), plot.bottom() + 5 + line * metrics_.height(), over.width(), rowHeight()),
                         Qt::AlignHCenter | Qt::TextDontClip, text);
    };
    painter.setPen(palette_.color(QPalette::PlaceholderText));
    label(plot, 1, Figure::tr("Tick"));
    label(ends, 1, Figure::tr("At tick %1").arg(fullNumber(figure_.ticks.back())));
    const double room = endsWidth_ / static_cast<double>(figure_.groups.size()) - 6;
    const auto fits = [&](const FigureGroup& group) { return metrics_.horizontalAdvance(group.shortName) <= room; };
    if (!std::ranges::all_of(figure_.groups, fits)) return;
    for (std::size_t group = 0; group < figure_.groups.size(); ++group)
        label(columnOf(group), 0, figure_.groups[group].shortName);
}

void FigurePainter::paintBand(QPainter& painter, std::size_t group) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(frame_.colourOf(group), 46));
    const std::vector<Estimate>& estimates = figure_.groups[group].estimates;
    QPolygonF band;
    for (std::size_t i = 0; i <= estimates.size(); ++i) {
        if (i < estimates.size() && estimates[i].runs > 1) {
            const auto [low, high] = figure_.boundsOf(estimates[i]);
            const double x = frame_.pixelOfX(figure_.ticks[i]);
            band.prepend({x, pixelOf(low)});
            band.append({x, pixelOf(high)});
        } else if (!band.isEmpty()) {
            painter.drawPolygon(std::exchange(band, {}));
        }
    }
}

void FigurePainter::paintRuns(QPainter& painter, std::size_t group) const {
    const std::vector<FigureRun>& runs = figure_.groups[group].runs;
    const QColor colour = frame_.colourOf(group);
    const auto lines =
        static_cast<double>(std::min<std::size_t>(figure_.replicates.seeds, mostLines_) * figure_.groups.size());
    painter.setPen(QPen(faded(colour, std::clamp(static_cast<int>(560 / std::sqrt(lines)), 40, 150)), 1));
    for (std::size_t run = 0; run < std::min(runs.size(), mostLines_); ++run)
        for (const QPolygonF& line : linesOf(runs[run])) painter.drawPolyline(line);
    for (std::size_t run = 0; run < runs.size(); ++run)
        if (const std::optional<QPointF> end = endOf({group, run}))
            paintRunEnd(painter, *end, faded(colour, 170), runs[run].diedOut, figure_.replicates.seeds > 40 ? 2 : 2.8);
}

void FigurePainter::paintMean(QPainter& painter, std::size_t group) const {
    const FigureGroup& shown = figure_.groups[group];
    const auto pointOf = [&](std::size_t i) {
        return QPointF(frame_.pixelOfX(figure_.ticks[i]), pixelOf(shown.estimates[i].mean));
    };
    // The fewer of the runs that have a value at a tick and at the one before.
    const auto runsUpTo = [&](std::size_t i) { return std::min(shown.estimates[i - 1].runs, shown.estimates[i].runs); };
    for (std::size_t i = 1; i < figure_.ticks.size();) {
        if (runsUpTo(i) == 0) {
            ++i;
            continue;
        }
        const bool isWhole = runsUpTo(i) == shown.runs.size();
        QPolygonF line{pointOf(i - 1)};
        for (; i < figure_.ticks.size() && runsUpTo(i) != 0 && (runsUpTo(i) == shown.runs.size()) == isWhole; ++i)
            line << pointOf(i);
        painter.setPen(
            QPen(frame_.colourOf(group), 2.6, isWhole ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    // Staggered, so that means which coincide can be told apart.
    constexpr std::size_t kMarkers = 3;
    const std::size_t places = kMarkers * figure_.groups.size();
    for (std::size_t place = group; place < places; place += figure_.groups.size())
        if (const std::size_t i = (place + 1) * (figure_.ticks.size() - 1) / places; shown.estimates[i].runs != 0)
            frame_.paintMarker(painter, group, pointOf(i));
}

void FigurePainter::paintEndMean(QPainter& painter, std::size_t group) const {
    const Estimate& end = figure_.groups[group].estimates.back();
    if (end.runs == 0) return;
    const QRectF column = columnOf(group);
    const double x = column.left() + column.width() * (1 + kShareForDots) / 2;
    if (end.margin) {
        const auto [low, high] = figure_.boundsOf(end);
        painter.setPen(QPen(palette_.color(QPalette::Text), 1.3));
        painter.drawLine(QPointF(x, pixelOf(low)), QPointF(x, pixelOf(high)));
        for (const double bound : {low, high})
            if (const double y = frame_.pixelOfY(bound); y == pixelOf(bound))
                painter.drawLine(QPointF(x - 3, y), QPointF(x + 3, y));
    }
    frame_.paintMarker(painter, group, {x, pixelOf(end.mean)});
}

void FigurePainter::paintTable(QPainter& painter) const {
    constexpr double kKeyWidth = 16;
    constexpr double kGap = 18;
    std::vector<QStringList> rows{QStringList(QString()) + figure_.summaryHeadings()};
    for (const FigureGroup& group : figure_.groups) rows.push_back(QStringList(group.name) + figure_.summaryOf(group));
    std::vector<double> widths(rows.front().size());
    double spare = size_.width() - 2 * kFigureMargin - kKeyWidth + kGap;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        for (const QStringList& row : rows)
            widths[column] =
                std::max(widths[column], std::ceil(metrics_.horizontalAdvance(row[static_cast<int>(column)])) + 1);
        spare -= widths[column] + kGap;
    }
    // The names give way first, and then the notes.
    const double cut = std::min(std::max(-spare, 0.0), std::max(widths.front() - size_.width() / 4, 0.0));
    widths.front() -= cut;
    widths.back() += spare + cut;

    painter.fillRect(
        QRectF(kFigureMargin, std::round(tableTop_ + rowHeight()) - 1, size_.width() - 2 * kFigureMargin, 1),
        faded(palette_.color(QPalette::Mid), 140));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        QRectF cell(kFigureMargin + kKeyWidth, tableTop_ + rowHeight() * static_cast<double>(row), 0, rowHeight());
        if (row > 0) frame_.paintMarker(painter, row - 1, {kFigureMargin + 5, cell.center().y()});
        painter.setPen(palette_.color(row > 0 ? QPalette::Text : QPalette::PlaceholderText));
        for (std::size_t column = 0; const QString& text : rows[row]) {
            const bool isWords = column == 0 || column + 1 == widths.size();
            cell.setWidth(widths[column++]);
            painter.drawText(cell, Qt::AlignVCenter | Qt::TextSingleLine | (isWords ? Qt::AlignLeft : Qt::AlignRight),
                             metrics_.elidedText(text, column == 1 ? Qt::ElideMiddle : Qt::ElideRight, cell.width()));
            cell.moveLeft(cell.right() + kGap);
        }
    }
}

void FigurePainter::paintPointed(QPainter& painter, RunPlace place) const {
    const FigureGroup& group = figure_.groups[place.group];
    const FigureRun& run = group.runs[place.run];
    const QColor ink = palette_.color(QPalette::Text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(palette_.base(), 4), QPen(ink, 1.6)}) {
        painter.setPen(pen);
        for (const QPolygonF& line : linesOf(run))
            for (qsizetype i = 1; i < line.size(); ++i) painter.drawLine(line[i - 1], line[i]);
    }
    if (const std::optional<QPointF> end = endOf(place)) paintRunEnd(painter, *end, ink, run.diedOut, 4);

    const QString text = metrics_.elidedText(Figure::tr("%1. Click to open it.").arg(figure_.runText(group, run)),
                                             Qt::ElideMiddle, size_.width() - 4 * kFigureMargin);
    QRectF box(0, 3.5, metrics_.horizontalAdvance(text) + 14, rowHeight() + 3);
    box.moveRight(size_.width() - kFigureMargin);
    painter.setPen(palette_.color(QPalette::Mid));
    painter.setBrush(palette_.window());
    painter.drawRoundedRect(box, 5, 5);
    painter.setFont(font_);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

}  // namespace robugs
