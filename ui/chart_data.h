#pragma once

#include <QColor>
#include <QString>
#include <optional>
#include <vector>

namespace robugs {

struct ChartSeries {
    QString name;  ///< plain text
    QColor colour;
    std::vector<double> values;  ///< one for each x; NaN leaves a gap
    bool isInLegend = true;      ///< if not, only the readout names it
};

/// Something that happened at an x, drawn as a thin upright line.
struct ChartMark {
    double x = 0;
    QString label;  ///< plain text
};

/// All that a line chart shows.
struct ChartData {
    QString title;
    QString place = QStringLiteral("%1");  ///< names an x in the readout, such as "Tick %1"
    QString whenEmpty;                     ///< what would fill the chart
    std::vector<double> xs;                ///< rising
    std::vector<ChartSeries> series;
    /// The axis reaches at least this far.
    double lastX = 0;
    /// Marks the present. What lies after it is drawn faintly.
    std::optional<double> cursor;
    std::vector<ChartMark> marks;  ///< by rising x
    /// The values' axis reaches at least this high.
    double highest = 0;
};

}  // namespace robugs
