#include "playfields/render/art.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>

#include "ui/painting.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr QRgb kShieldColour = 0xFF38B6E8;
constexpr QRgb kLeafColour = 0xFF5DB548;
constexpr QRgb kFlameColour = 0xFFFFA62B;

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

}  // namespace

QRgb Dyes::operator()(QRgb key) const {
    const int grey = qBlue(key);
    const int ofBody = std::max(qRed(key) - grey, 0);
    const int ofAccent = std::max(qGreen(key) - grey, 0);
    const auto channel = [&](int (*of)(QRgb)) {
        return std::min(grey + (ofBody * of(body) + ofAccent * of(accent)) / 255, qAlpha(key));
    };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), qAlpha(key));
}

unsigned wallNeighbours(const Map& map, Point p) {
    static constexpr std::array<Point, 8> around{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    unsigned walls = 0;
    for (unsigned i = 0; i < around.size(); ++i) {
        const Point q = p + around[i];
        // Walls run on into the rim, or the ground would show in their rounded corners.
        walls |= static_cast<unsigned>(!map.contains(q) || map.at(q) == Cell::Wall) << i;
    }
    // A corner counts only between two sides, which leaves 47 shapes to draw.
    const unsigned sides = walls & 0x55;
    return sides | (walls & sides << 1 & (sides >> 1 | sides << 7));
}

void Art::robug(QPainter& painter, const QRectF& square, const RobugLook& look, double angle, bool isMidStride) {
    const Dyes dyes{look.body, look.accent};
    if (look.hasShield) shield(painter, square);
    constexpr std::array<std::string_view, 3> eyes{"eyes-shut", "eyes-round", "eyes-keen"};
    constexpr std::array<double, 3> widths{0.68, 1, 1.24};
    const double width = widths[static_cast<std::size_t>(look.girth)];
    const Anatomy anatomy = look.anatomy;
    if (anatomy.hasJaws)
        draw(painter, square, "spines", dyes, angle);
    else
        draw(painter, square, look.gear.isArmoured ? "tracks" : "legs", dyes, angle, isMidStride ? -1 : 1);
    draw(painter, square, anatomy.hasJaws ? "jaws" : "feelers", dyes, angle, anatomy.hasJaws && isMidStride ? 0.8 : 1);
    draw(painter, square, "head", dyes, angle);
    draw(painter, square, eyes[static_cast<std::size_t>(anatomy.eyes)], dyes, angle);
    draw(painter, square, word(look.shape), dyes, angle, width);
    if (anatomy.hasNib) draw(painter, square, "nib", dyes, angle);
    constexpr std::array<std::string_view, 4> weapons{"", "rifle", "salvo", "cannon"};
    if (look.gear.weapon != Gear::Weapon::None)
        draw(painter, square, weapons[static_cast<std::size_t>(look.gear.weapon)], dyes, angle);
    if (look.gear.isArmoured) draw(painter, square, "turret", dyes, angle);
}

void Art::shield(QPainter& painter, const QRectF& square) {
    draw(painter, square, "shield", {0, kShieldColour});
}

void Art::food(QPainter& painter, const QRectF& square, const Scenery& scenery) {
    draw(painter, square, "food", {scenery.food, kLeafColour});
}

void Art::missile(QPainter& painter, const QRectF& square, RobugType type, double angle) {
    draw(painter, square, "missile", {typeColour(type), kFlameColour}, angle);
}

void Art::wall(QPainter& painter, const QRectF& square, unsigned neighbours, const Scenery& scenery) {
    const auto joins = [&](int bit) { return (neighbours >> bit & 1) != 0; };
    const double bevel = std::max(1.0, std::round(square.width() * 0.08));
    // A block with round corners where it is free, less a bevel of the given width on each free side.
    const auto layer = [&](QRgb colour, double north, double east, double south, double west) {
        const QRectF face =
            square.adjusted(joins(6) ? 0 : west, joins(0) ? 0 : north, joins(2) ? 0 : -east, joins(4) ? 0 : -south);
        const std::array corners{face.topRight(), face.bottomRight(), face.bottomLeft(), face.topLeft()};
        const std::array<QPointF, 4> notches{{{-east, north}, {-east, -south}, {west, -south}, {west, north}}};
        QPainterPath path(QPointF(face.center().x(), face.top()));
        for (int i = 0; i < 4; ++i) {
            const Point step = unitStep(turned(Heading::East, i));
            const QPointF along(step.x, step.y);
            const QPointF onward(-step.y, step.x);
            const QPointF corner = corners[i];
            const int joined = joins(2 * i) + joins((2 * i + 2) % 8);
            if (joined == 0) {
                const double radius = face.width() * 0.24;
                path.lineTo(corner - along * radius);
                path.quadTo(corner, corner + onward * radius);
            } else if (joined == 2 && !joins(2 * i + 1)) {
                path.lineTo(corner + along * QPointF::dotProduct(notches[i], along));
                path.lineTo(corner + notches[i]);
                path.lineTo(corner + onward * QPointF::dotProduct(notches[i], onward));
            } else {
                path.lineTo(corner);
            }
        }
        painter.fillPath(path, QColor(colour));
    };
    layer(scenery.wallShade, 0, 0, 0, 0);
    layer(scenery.wallLight, 0, bevel, 2 * bevel, 0);
    layer(scenery.wall, bevel, bevel, 2 * bevel, bevel);
}

void Art::draw(QPainter& painter, const QRectF& square, std::string_view name, Dyes dyes, double angle, double width) {
    auto& drawing = drawings_[{name, dyes.body, dyes.accent}];
    if (!drawing) drawing = std::make_unique<QSvgRenderer>(dyedSvg(name, dyes));
    painter.save();
    painter.translate(square.center());
    painter.rotate(angle);
    painter.scale(width, 1);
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
    Art().robug(painter, square, look, 90.0 * static_cast<int>(heading));
}

QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio) {
    QPixmap pixmap = clearPixmap({side, side}, devicePixelRatio);
    QPainter painter(&pixmap);
    paintRobug(painter, QRectF(0, 0, side, side), look, heading);
    return pixmap;
}

}  // namespace robugs
