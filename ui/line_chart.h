#pragma once

#include <QWidget>

#include "ui/chart_data.h"

namespace robugs {

class ChartPainter;

/// Lines over a common x axis, with a legend, and a readout of the values under the mouse.
class LineChart : public QWidget {
    Q_OBJECT

public:
    explicit LineChart(QWidget* parent = nullptr);

    const ChartData& chartData() const { return data_; }
    void setChartData(ChartData shown);
    /// Sets those two of its data.
    void setCursorAt(double cursor, double lastX);
    /// The column of pixels that shows an x.
    int columnOf(double x) const;
    /// The place in `xs` whose values the readout gives.
    std::optional<std::size_t> hoveredSample() const;

    QSize minimumSizeHint() const override { return {200, 130}; }

Q_SIGNALS:
    /// The user clicked or dragged here.
    void xChosen(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    ChartPainter laidOut() const;

    ChartData data_;
    std::optional<double> mouseColumn_;
};

}  // namespace robugs
