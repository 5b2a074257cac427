#pragma once

#include <QPixmap>
#include <QRectF>

#include "playfields/render/colours.h"

class QPainter;

namespace robugs {

/// Draws one robug into a square, as vector art. For a few robugs: the pointer, the inspector, a library picture.
void paintRobug(QPainter& painter, const QRectF& square, const RobugLook& look, Heading heading = Heading::North);

/// The same on a clear ground, `side` pixels wide before the screen's scale.
QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio);

}  // namespace robugs
