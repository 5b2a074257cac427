#pragma once

#include <span>

#include "playfields/render/colours.h"
#include "playfields/render/viewport.h"

class QPainter;

// What explains a playfield, drawn over it.

namespace robugs {

void paintHighlightedCells(QPainter& painter, std::span<const Point> cells, const Viewport& viewport,
                           const Scenery& scenery);

}  // namespace robugs
