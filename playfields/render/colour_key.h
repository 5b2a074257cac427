#pragma once

#include "playfields/render/colours.h"

class QFont;
class QPainter;
class QPalette;

namespace robugs {

/// A small legend for the top left corner of a view. Types need none, unless a species is highlighted.
void paintColourKey(QPainter& painter, const Rules& rules, const ColourScheme& scheme, const QPalette& palette);
/// How far down the view it reaches, in pixels. 0 if there is none.
int colourKeyBottom(const ColourScheme& scheme, const QFont& font);

}  // namespace robugs
