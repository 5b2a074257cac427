#pragma once

#include <QPixmap>
#include <QWidget>
#include <optional>

#include "core/history/frame.h"
#include "playfields/species/muller_painter.h"

namespace robugs {

class SpeciesWatch;

/// The family tree over time, named "mullerPlot". Pointing names a species and a click picks it, as do the arrow keys.
/// After going back, it still shows the ticks that lie ahead.
class MullerPlot : public QWidget {
    Q_OBJECT

public:
    explicit MullerPlot(SpeciesWatch& watch);

    /// The line above the plot, which names the species under the mouse.
    QString readout() const;
    QSize minimumSizeHint() const override { return {160, 90}; }

Q_SIGNALS:
    void circuitWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followSurvey();
    bool hasHistory() const { return layout_.ticks().size() > 1; }
    QRectF plotArea() const;
    MullerPainter plotter() const { return {layout_, plotArea()}; }
    const MullerLayout::Band* pointedBand() const;
    const MullerLayout::Band* pickedBand() const;
    void paintStill(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    SpeciesWatch& watch_;
    std::weak_ptr<const Playfield> laidOut_;
    MullerLayout layout_;
    QPixmap still_;  ///< null when out of date
    std::optional<QPointF> mouse_;
    bool isExporting_ = false;
};

}  // namespace robugs
