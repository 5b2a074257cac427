#include "playfields/render/art.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>

#include "playfields/render/life_colours.h"
#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr int kSwatchSide = 80;

QByteArray dyedSvg(std::string_view name, Dyes dyes) {
    QFile file(":/resources/sprites/" + toQString(name) + ".svg");
    QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    constexpr int kLength = 7;  // #rrggbb
    for (qsizetype at = svg.indexOf('#'); at >= 0; at = svg.indexOf('#', at + kLength)) {
        svg.replace(at, kLength,
                    QColor(dyes(svg.mid(at + 1, kLength - 1).toUInt(nullptr, 16) | 0xFF000000)).name().toLatin1());
    }
    return svg;
}

void paintShape(QPainter& painter, QPointF corner, const CellShape& shape) {
    const auto placed = [corner](CellSpot spot) { return corner + QPointF(spot.x, spot.y); };
    QPainterPath path;
    for (const auto& [verb, to, via] : shape.outline) {
        switch (verb) {
        case CellShape::Verb::Move: path.moveTo(placed(to)); break;
        case CellShape::Verb::Line: path.lineTo(placed(to)); break;
        case CellShape::Verb::Curve: path.quadTo(placed(via), placed(to)); break;
        }
    }
    const QColor colour = QColor::fromRgba(shape.colour);
    if (shape.pen == 0)
        painter.fillPath(path, colour);
    else
        painter.strokePath(path, QPen(colour, shape.pen, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

}  // namespace

void Art::paint(QPainter& painter, const QRectF& square, const CellFigure& figure) {
    for (const auto& layer : figure) {
        if (const auto* shape = std::get_if<CellShape>(&layer))
            paintShape(painter, square.topLeft(), *shape);
        else
            draw(painter, square, std::get<Sprite>(layer));
    }
}

void Art::draw(QPainter& painter, const QRectF& square, const Sprite& sprite) {
    auto& drawing = drawings_[{sprite.name, sprite.dyes.body, sprite.dyes.accent}];
    if (!drawing) drawing = std::make_unique<QSvgRenderer>(dyedSvg(sprite.name, sprite.dyes));
    painter.save();
    if (sprite.opacity < 1) painter.setOpacity(sprite.opacity);
    painter.translate(square.center());
    painter.rotate(sprite.angle);
    painter.scale(sprite.width, 1);
    drawing->render(&painter, square.translated(-square.center()));
    painter.restore();
}

void paintRim(QPainter& painter, const QRectF& playfield, double thickness, Edges edges, const Scenery& scenery) {
    const bool wraps = edges == Edges::Wrap;
    const double width = wraps ? std::max(1.0, thickness / 2) : thickness;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(wraps ? scenery.wallLight : scenery.wall), width, wraps ? Qt::DashLine : Qt::SolidLine,
                        Qt::FlatCap, Qt::RoundJoin));
    painter.drawRect(playfield.adjusted(-width / 2, -width / 2, width / 2, width / 2));
    painter.restore();
}

void paintRobug(QPainter& painter, const QRectF& square, const RobugLook& look, Heading heading) {
    Art().paint(painter, square, robugFigure(look, 90.0 * static_cast<int>(heading)));
}

QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio) {
    QPixmap pixmap = clearPixmap({side, side}, devicePixelRatio);
    QPainter painter(&pixmap);
    paintRobug(painter, QRectF(0, 0, side, side), look, heading);
    return pixmap;
}

// The light colours show on either theme's tool bar.

QPixmap groundPixmap(Plot plot) {
    QPixmap swatch = clearPixmap({kSwatchSide, kSwatchSide});
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const GroundTile tile{
        .plot = plot, .terrainSides = plot.terrain == Terrain::Road ? 0b0101U : 0U, .lushness = kLushest};
    Art art;
    art.paint(painter, swatch.rect(), terrainFigure(kSwatchSide, tile, Scenery::light()));
    // Twice, since a tint is faint in so small a patch.
    for (int coat = 0; coat < 2; ++coat)
        art.paint(painter, swatch.rect(), soilFigure(kSwatchSide, tile, Scenery::light()));
    art.paint(painter, swatch.rect(), zoneFigure(kSwatchSide, tile, Scenery::light()));
    return swatch;
}

QPixmap markPixmap(Mark marks) {
    QPixmap swatch = clearPixmap({kSwatchSide, kSwatchSide});
    QPainter painter(&swatch);
    constexpr int kThird = kSwatchSide / 3;
    for (const QPoint cell : {QPoint(0, 2), QPoint(0, 1), QPoint(1, 1), QPoint(2, 1), QPoint(2, 0)})
        painter.fillRect(QRect(cell * kThird, QSize(kThird - 3, kThird - 3)),
                         QColor(markColour(marks, Scenery::light())));
    return swatch;
}

}  // namespace robugs
