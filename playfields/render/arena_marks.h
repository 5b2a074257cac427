#pragma once

#include "playfields/render/colours.h"

class QPainter;
class QRectF;

// What shows how a game stands, drawn over the robugs.

namespace robugs {

class Viewport;

/// A flag in its holder's colour and shape, or a white one, with its points where there is room. It never gets too
/// small to see.
void paintLocation(QPainter& painter, const VictoryLocation& location, const Viewport& viewport,
                   const Scenery& scenery);

/// A bar along the foot of a robug's square. Nothing unless it is damaged.
void paintHitPoints(QPainter& painter, const QRectF& square, const Robug& robug, const Playfield& playfield);

}  // namespace robugs
