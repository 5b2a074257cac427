#include "playfields/species/muller_plot.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "core/history/recording.h"
#include "core/world/survey.h"
#include "playfields/species/species_watch.h"
#include "ui/actions.h"
#include "ui/export.h"
#include "ui/keys.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr std::size_t kMullerColumns = 260;
constexpr double kMullerMargin = 10;
constexpr double kMullerFontScale = 0.88;

}  // namespace

MullerPlot::MullerPlot(SpeciesWatch& watch) : watch_(watch) {
    setObjectName("mullerPlot");
    setAccessibleName(tr("Family tree"));
    setAccessibleDescription(
        tr("Left and Right pick the species before and after, Up the ancestor. Enter opens the circuit."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    makeAction(this,
               {"species.exportTree", tr("Export Picture…"), tr("Saves the family tree as a PNG or SVG picture."),
                "file-export"},
               [this] {
                   isExporting_ = true;
                   exportChart(*this, "family-tree");
                   isExporting_ = false;
               });
    connect(&watch, &SpeciesWatch::surveyed, this, &MullerPlot::followSurvey);
    connect(&watch, &SpeciesWatch::pickedChanged, this, qOverload<>(&QWidget::update));
}

QString MullerPlot::readout() const {
    const MullerLayout::Band* band = pointedBand();
    if (band == nullptr || !mouse_) return tr("Each band is a species, growing out of its parent");
    const double tick = plotter().tickAt(mouse_->x());
    const MullerLayout::Span span = layout_.spanAt(*band, tick);
    return (band->isRareKin ? tr("Rare descendants of %1: %2% at tick %3")
                            : tr("%1 and its descendants: %2% at tick %3"))
        .arg(toQString(band->record->name), QString::number(qRound(100 * (span.high - span.low))),
             groupedNumber(static_cast<std::uint64_t>(tick)));
}

void MullerPlot::showEvent(QShowEvent* /*event*/) {
    followSurvey();
}

void MullerPlot::changeEvent(QEvent* event) {
    still_ = {};
    QWidget::changeEvent(event);
}

void MullerPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!hasHistory() || layout_.bands().empty()) {
        painter.fillRect(rect(), palette().base());
        paintPlaceholder(painter, plotArea(), palette(),
                         tr("Run a playfield with robugs to see how their species fare. With mutation, under Options, "
                            "new species grow out of old ones."));
        return;
    }
    if (isExporting_) {
        paintStill(painter);
        return;
    }
    if (still_.size() != size() * devicePixelRatio()) {
        still_ = QPixmap(size() * devicePixelRatio());
        still_.setDevicePixelRatio(devicePixelRatio());
        QPainter kept(&still_);
        kept.setRenderHint(QPainter::Antialiasing);
        paintStill(kept);
    }
    painter.drawPixmap(0, 0, still_);
    paintMarks(painter);
}

void MullerPlot::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    setCursor(pointedBand() != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void MullerPlot::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

void MullerPlot::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    mouse_ = event->position();
    const MullerLayout::Band* band = pointedBand();
    watch_.pick(band != nullptr ? band->record : nullptr);
}

void MullerPlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) Q_EMIT circuitWanted();
}

void MullerPlot::keyPressEvent(QKeyEvent* event) {
    const std::vector<MullerLayout::Band>& bands = layout_.bands();
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !bands.empty()) {
        const MullerLayout::Band* picked = pickedBand();
        std::ptrdiff_t next = picked == nullptr ? 0 : picked - bands.data() + (key == Qt::Key_Left ? -1 : 1);
        // A band of rare kin comes just after that of its species.
        if (key == Qt::Key_Right && next < std::ssize(bands) && bands[next].isRareKin) ++next;
        watch_.pick(bands[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(bands) - 1)].record);
    } else if (key == Qt::Key_Up) {
        watch_.pickAncestor();
    } else if (isEnterKey(key)) {
        Q_EMIT circuitWanted();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MullerPlot::followSurvey() {
    if (!isVisible()) return;
    const PlayfieldPtr furthest = furthestState(watch_.document().frame());
    if (furthest != laidOut_.lock()) {
        laidOut_ = furthest;
        layout_ = MullerLayout(chronicleUpToNow(*furthest), kMullerColumns);
        still_ = {};
    }
    update();
}

QRectF MullerPlot::plotArea() const {
    const double line = QFontMetricsF(scaledFont(font(), kMullerFontScale)).height();
    return QRectF(rect()).adjusted(kMullerMargin, qRound(line) + 8, -kMullerMargin, -qRound(line) - 6);
}

const MullerLayout::Band* MullerPlot::pointedBand() const {
    return mouse_ && hasHistory() ? plotter().bandAt(*mouse_) : nullptr;
}

const MullerLayout::Band* MullerPlot::pickedBand() const {
    return watch_.picked() ? layout_.find(watch_.picked()->origin()) : nullptr;
}

void MullerPlot::paintStill(QPainter& painter) const {
    painter.fillRect(rect(), palette().base());
    painter.setFont(scaledFont(font(), kMullerFontScale));
    plotter().paintBands(painter, palette());
    plotter().paintNames(painter);
    plotter().paintAxis(painter, palette());
}

void MullerPlot::paintMarks(QPainter& painter) const {
    const QRectF area = plotArea();
    const QColor veil = faded(palette().base().color(), 150);
    const QColor ink = palette().text().color();
    if (const MullerLayout::Band* picked = pickedBand()) {
        QPainterPath others;
        others.addRect(area);
        others.addPolygon(plotter().outline(*picked));
        painter.fillPath(others, veil);
        painter.setPen(QPen(ink, 1));
        painter.drawPolygon(plotter().outline(*picked));
    }
    if (const MullerLayout::Band* pointed = pointedBand()) {
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(QColor(255, 255, 255, 50));
        painter.drawPolygon(plotter().outline(*pointed));
    }
    const double x = std::min(plotter().xOf(static_cast<double>(watch_.document().playfield().tick)), area.right());
    painter.fillRect(QRectF(QPointF(x, area.top()), area.bottomRight()), veil);
    painter.setPen(QPen(ink, 1.5));
    painter.drawLine(QLineF(x, area.top() - 3, x, area.bottom() + 3));

    painter.setFont(scaledFont(font(), kMullerFontScale));
    painter.setPen(pointedBand() != nullptr || hasFocus() ? ink : palette().placeholderText().color());
    painter.drawText(QRectF(area.left(), 0, area.width(), area.top()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(readout(), Qt::ElideRight, qRound(area.width())));
}

}  // namespace robugs
