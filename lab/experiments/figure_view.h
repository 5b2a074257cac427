#pragma once

#include <QPixmap>
#include <QWidget>

#include "lab/experiments/figure_painter.h"
#include "ui/drawing.h"

namespace robugs {

/// Shows a figure. The mouse or the arrow keys point at a run, and a click or Return chooses it.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView();

    const Figure& figure() const { return figure_; }
    void setFigure(Figure shown);
    /// As FigurePainter::endOf.
    std::optional<QPointF> endOf(RunPlace place) const { return laidOut().endOf(place); }
    /// As it is now, with nothing pointed at. It holds its own copy.
    Drawing drawing() const;

    QSize minimumSizeHint() const override { return {380, 300}; }

Q_SIGNALS:
    void runChosen(std::uint64_t number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FigurePainter laidOut() const { return {figure_, size(), font(), palette()}; }
    void point(std::optional<RunPlace> run, std::optional<std::size_t> group = {});

    Figure figure_;
    QPixmap painted_;  ///< all but the pointed run; null when out of date
    std::optional<RunPlace> pointedRun_;
    std::optional<std::size_t> pointedGroup_;
};

}  // namespace robugs
