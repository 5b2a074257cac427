#pragma once

#include <QPolygonF>

#include "lab/experiments/figure.h"
#include "ui/chart_painter.h"

namespace robugs {

/// A place in a figure's groups, and one in that group's runs.
struct RunPlace {
    std::size_t group = 0;
    std::size_t run = 0;

    friend bool operator==(const RunPlace&, const RunPlace&) = default;
};

/// Lays out and draws a figure: runs, means and intervals over time, beside them how each run ended, and below a table
/// that is also the legend.
class FigurePainter {
public:
    /// `figure` must outlive it.
    FigurePainter(const Figure& figure, QSizeF size, const QFont& font, const QPalette& palette);
    FigurePainter(const FigurePainter&) = delete;
    FigurePainter& operator=(const FigurePainter&) = delete;

    /// The run whose dot or line is nearest, if one is near.
    std::optional<RunPlace> runAt(QPointF point) const;
    /// The group whose row of the table is there.
    std::optional<std::size_t> groupAt(QPointF point) const;
    /// Its dot; or, if it has no value at the end, where its line stops.
    std::optional<QPointF> endOf(RunPlace place) const;

    /// With `only`, the other groups are faint.
    void paint(QPainter& painter, std::optional<std::size_t> only = {}) const;
    /// Makes a run stand out, and names it.
    void paintPointed(QPainter& painter, RunPlace place) const;

private:
    QString caption() const;
    double captionHeight() const;
    double rowHeight() const { return metrics_.height() + 2; }
    double pixelOf(double value) const;
    QRectF columnOf(std::size_t group) const;
    std::vector<QPolygonF> linesOf(const FigureRun& run) const;
    void paintEndsFrame(QPainter& painter) const;
    void paintBand(QPainter& painter, std::size_t group) const;
    void paintRuns(QPainter& painter, std::size_t group) const;
    void paintMean(QPainter& painter, std::size_t group) const;
    void paintEndMean(QPainter& painter, std::size_t group) const;
    void paintTable(QPainter& painter) const;

    const Figure& figure_;
    QSizeF size_;
    QPalette palette_;
    QFont largeFont_;
    QFont font_;
    QFontMetricsF metrics_;
    std::size_t mostLines_;  ///< of a group's runs
    double tableTop_;
    double endsWidth_;
    ChartData frameData_;
    ChartPainter frame_;
};

}  // namespace robugs
