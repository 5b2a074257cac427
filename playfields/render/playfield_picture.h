#pragma once

#include <QImage>
#include <QRectF>
#include <QSize>

#include "core/world/playfield.h"
#include "playfields/render/colours.h"

class QPainter;

// Pictures of a whole playfield, for export and for the library. Robugs have their usual colours unless others are
// given.

namespace robugs {

/// A size in pixels that shows a playfield well: roomy cells for a small one, and never over 4096 to a side.
QSize naturalSize(const Playfield& playfield);

/// Draws the whole playfield as large as fits in `target`. In an SVG it is vector art, unless there is so much
/// in it that the file would be unwieldy; then it is one embedded picture.
void paintPlayfield(QPainter& painter, const QRectF& target, const Playfield& playfield,
                    const Scenery& scenery = Scenery::light());

/// The same as an image of `size` pixels before the screen's scale. Any thread may call it.
QImage playfieldImage(const Playfield& playfield, QSize size, const Scenery& scenery = Scenery::light(),
                      qreal devicePixelRatio = 1);
/// Quicker, where there is an index already.
QImage playfieldImage(const FieldIndex& index, QSize size, const Scenery& scenery, qreal devicePixelRatio,
                      const ColourScheme& colours);

}  // namespace robugs
