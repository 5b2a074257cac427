#pragma once

#include <QImage>
#include <QPixmap>
#include <QRectF>
#include <QSvgRenderer>
#include <map>
#include <memory>
#include <tuple>

#include "playfields/render/figures.h"

namespace robugs {

/// Paints figures as vector art, and keeps the drawings that it has read.
class Art {
public:
    void paint(QPainter& painter, const QRectF& square, const CellFigure& figure);

private:
    void draw(QPainter& painter, const QRectF& square, const Sprite& sprite);

    std::map<std::tuple<std::string_view, QRgb, QRgb>, std::unique_ptr<QSvgRenderer>> drawings_;
};

/// Draws the edge just outside a playfield's rectangle: a solid wall, or dashes if it wraps.
void paintRim(QPainter& painter, const QRectF& playfield, double thickness, Edges edges, const Scenery& scenery);

/// Draws one robug into a square, as vector art. For a few robugs: the pointer, the inspector, a library picture.
void paintRobug(QPainter& painter, const QRectF& square, const RobugLook& look, Heading heading = Heading::North);

/// The same on a clear ground, `side` pixels wide before the screen's scale.
QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio);

/// A patch of one cell, for a button.
QPixmap groundPixmap(Plot plot);
QPixmap markPixmap(Mark marks);

}  // namespace robugs
