#include "circuits/render/diagram_painter.h"

#include <QFontMetricsF>

#include "circuits/render/board_captions.h"
#include "circuits/render/board_space.h"
#include "ui/painting.h"

namespace robugs {
namespace {

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const BoardColours& colours, const DiagramLights& lights,
                   const DiagramPlaces& selected)
        : painter_(painter),
          colours_(colours),
          lights_(lights),
          selected_(selected),
          scale_(painter.worldTransform().m11()) {}

    void paintLine(const DiagramShape::Route& route) {
        const auto has = [&route](std::optional<DiagramPlace> place) {
            return place && std::ranges::count(route.labels, *place, &DiagramShape::Label::place) != 0;
        };
        QPen pen(lights_.state ? colours_.idleWire : colours_.wire, std::max(1.6, 0.7 / scale_));
        if (has(lights_.next)) pen = QPen(colours_.litWire, 2.4, Qt::DashLine);
        if (has(lights_.justTaken)) pen = QPen(colours_.litWire, 4);
        if (std::ranges::any_of(route.labels, [this](const auto& label) { return selected_.contains(label.place); }))
            pen = QPen(colours_.accent, 3);
        painter_.setPen(pen);
        paintArrowLine(painter_, route.line);
    }

    void paintLabel(const DiagramShape::Label& label) {
        if (scale_ < kLeastScaleForWords) return;
        const bool isLit = label.place == lights_.justTaken || label.place == lights_.next;
        const bool isSelected = selected_.contains(label.place);
        painter_.setPen(isSelected ? QPen(colours_.accent, 2)
                        : isLit    ? QPen(colours_.litWire, 1.5)
                                   : QPen(colours_.grid, 1));
        painter_.setBrush(colours_.board);
        painter_.drawRoundedRect(label.area, 5, 5);
        const QRectF lines = label.area.adjusted(6, 2, -4, 0);
        write(label.condition, lines, colours_.text);
        write(label.deeds, lines.translated(0, static_cast<double>(label.condition.size()) * DiagramShape::kLine),
              colours_.effector);
    }

    void paintBox(const DiagramShape::Box& box, int state) {
        constexpr double kRadius = 14;
        const bool isLit = lights_.state == state;
        const QColor colour = isLit ? colours_.litWire : colours_.chip;
        if (selected_.contains({state})) {
            painter_.setPen(QPen(colours_.accent, std::max(2.0, 1.5 / scale_)));
            painter_.setBrush(faded(colours_.accent, 40));
            painter_.drawRoundedRect(box.area.adjusted(-6, -6, 6, 6), kRadius + 5, kRadius + 5);
        }
        if (state == 0) paintStart({box.area.left(), box.area.top() + 1.5 * kGridStep});
        painter_.setPen(QPen(colour, isLit ? 3.5 : 2));
        for (const QColor& fill : {colours_.board, faded(colour, isLit ? 70 : 20)}) {
            painter_.setBrush(fill);
            painter_.drawRoundedRect(box.area, kRadius, kRadius);
        }
        const bool showsDeeds = scale_ >= kLeastScaleForWords && !box.deeds.isEmpty();
        paintName(box.name,
                  showsDeeds ? QRectF(box.area.topLeft(), QSizeF(box.area.width(), 2 * kGridStep)) : box.area);
        if (!showsDeeds) return;
        const double rule = box.area.top() + 2 * kGridStep - 2;
        painter_.setPen(QPen(faded(colour, 110), 1));
        painter_.drawLine(QPointF(box.area.left(), rule), QPointF(box.area.right(), rule));
        write(box.deeds, box.area.adjusted(12, 2 * kGridStep + 5, -8, 0), colours_.effector);
    }

private:
    static constexpr double kLeastScaleForWords = 0.3;

    void paintStart(QPointF tip) {
        const QPointF dot = tip - QPointF(28, 0);
        painter_.setPen(QPen(colours_.text, 1.8));
        paintArrowLine(painter_, {dot, tip});
        painter_.drawEllipse(dot, 4, 4);
    }

    /// Zoomed out, it grows as far as its box allows.
    void paintName(const QString& name, const QRectF& area) {
        QFont font = boardFont(14);
        font.setBold(true);
        const QFontMetricsF metrics(font);
        const double room = area.width() - 14;
        const double growth =
            std::min({std::max(1.0, 0.8 / scale_), room / (metrics.horizontalAdvance(name) + 1), area.height() / 18});
        const QTransform world = painter_.worldTransform();
        painter_.translate(area.center());
        painter_.scale(growth, growth);
        painter_.setFont(font);
        painter_.setPen(colours_.text);
        painter_.drawText(QPointF(-metrics.horizontalAdvance(name) / 2, metrics.capHeight() / 2), name);
        painter_.setWorldTransform(world);
    }

    /// A box's size knows no font, so a line of wide letters is squeezed into it.
    void write(const QStringList& lines, const QRectF& area, const QColor& colour) {
        const QFontMetricsF metrics(font_);
        const QTransform world = painter_.worldTransform();
        painter_.setFont(font_);
        painter_.setPen(colour);
        for (double baseline = area.top() + 12; const QString& line : lines) {
            painter_.translate(area.left(), std::exchange(baseline, baseline + DiagramShape::kLine));
            painter_.scale(area.width() / std::max(area.width(), metrics.horizontalAdvance(line)), 1);
            painter_.drawText(QPointF(), line);
            painter_.setWorldTransform(world);
        }
    }

    QPainter& painter_;
    const BoardColours& colours_;
    const DiagramLights& lights_;
    const DiagramPlaces& selected_;
    double scale_;
    QFont font_ = boardFont(DiagramShape::kLetterPixels);
};

}  // namespace

void paintArrowLine(QPainter& painter, QPolygonF line) {
    const QPen pen = painter.pen();
    const double length = 8 + 2 * pen.widthF();
    const QPointF tip = line.back();
    while (line.size() > 1 && QLineF(line.back(), tip).length() < length) line.removeLast();
    const double distance = QLineF(line.back(), tip).length();
    const QPointF back = distance > 0 ? (line.back() - tip) * (length / distance) : QPointF(-length, 0);
    const QPointF across = QPointF(-back.y(), back.x()) * 0.42;
    painter.drawPolyline(line << tip + back);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip + back + across, tip + back - across}));
}

void paintDiagram(QPainter& painter, const DiagramShape& shape, const BoardColours& colours, const QRectF& visible,
                  const DiagramLights& lights, const DiagramPlaces& selected) {
    painter.setRenderHint(QPainter::Antialiasing);
    DiagramPainter pieces(painter, colours, lights, selected);
    const QRectF near = visible.adjusted(-3 * kGridStep, -kGridStep, 3 * kGridStep, kGridStep);
    for (const DiagramShape::Route& route : shape.routes())
        if (near.intersects(route.line.boundingRect().adjusted(0, 0, 1, 1))) pieces.paintLine(route);
    for (const DiagramShape::Route& route : shape.routes())
        for (const DiagramShape::Label& label : route.labels)
            if (near.intersects(label.area)) pieces.paintLabel(label);
    for (int state = 0; state < std::ssize(shape.boxes()); ++state)
        if (near.intersects(shape.boxes()[state].area)) pieces.paintBox(shape.boxes()[state], state);
}

}  // namespace robugs
