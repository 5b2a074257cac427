#pragma once

#include <QFontMetricsF>
#include <QPalette>
#include <QRectF>

#include "ui/chart_data.h"

class QPainter;
class QPolygonF;

namespace robugs {

/// Lays out and draws a line chart. Each series has a marker of its own shape, on its line and in the legend.
class ChartPainter {
public:
    /// `data` must outlive it.
    ChartPainter(const ChartData& data, QSizeF size, const QFont& font, QPalette palette);

    bool isEmpty() const { return data_.xs.size() < 2; }
    /// The x under a column of pixels, kept within the axis.
    double xAt(double pixel) const;
    double pixelOfX(double x) const;
    double pixelOfY(double y) const;
    /// The area within the axes.
    const QRectF& plot() const { return plot_; }
    /// The place in `xs` of the x nearest to a column. Not for an empty chart.
    std::size_t sampleAt(double pixel) const;

    void paint(QPainter& painter) const;
    /// The values of one sample, in a box beside it.
    void paintReadout(QPainter& painter, std::size_t sample) const;

    // For a figure that draws lines of its own.

    /// All but the lines. False if the chart is empty.
    bool paintFrame(QPainter& painter) const;
    const std::vector<double>& valueTicks() const { return yTicks_; }
    QColor colourOf(std::size_t series) const;
    void paintMarker(QPainter& painter, std::size_t series, QPointF at) const;

private:
    double layOutLegend();
    void fitValues();
    std::vector<QPolygonF> linesOf(const ChartSeries& series) const;
    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter, std::size_t series, const QPolygonF& line) const;
    void paintCursor(QPainter& painter, double x) const;
    void paintMarks(QPainter& painter) const;

    const ChartData& data_;
    QSizeF size_;
    QFont titleFont_;
    QFont smallFont_;
    QFontMetricsF small_;
    QPalette palette_;
    std::vector<std::pair<std::size_t, QRectF>> legend_;  ///< series, and their places
    QRectF plot_;
    double firstX_ = 0;
    double lastX_ = 1;
    std::vector<double> yTicks_;
};

}  // namespace robugs
