#pragma once

#include <QRectF>

#include "playfields/render/colours.h"

class QPainter;

namespace robugs {

/// Draws the edge just outside a playfield's rectangle: a solid wall, or dashes if it wraps.
void paintRim(QPainter& painter, const QRectF& playfield, double thickness, Edges edges, const Scenery& scenery);

}  // namespace robugs
