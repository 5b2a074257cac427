#pragma once

#include <span>

#include "core/world/symmetry.h"
#include "playfields/render/colours.h"
#include "playfields/render/viewport.h"

class QPainter;

// What explains a playfield, drawn over it.

namespace robugs {

class Animation;

void paintHighlightedCells(QPainter& painter, std::span<const Point> cells, const Viewport& viewport,
                           const Scenery& scenery);

/// The lines that drawing is mirrored in, or the centre that it is turned about.
void paintSymmetry(QPainter& painter, Symmetry symmetry, const Viewport& viewport, const Scenery& scenery);

/// A robug's radar beams and bumpers: thin where they find nothing, heavy where they do. Also the path of a missile
/// that it senses. Nothing if it is dead, or too small to make out.
void paintSenses(QPainter& painter, const FieldIndex& index, RobugId id, const Viewport& viewport,
                 const Scenery& scenery, const Animation& animation);

}  // namespace robugs
