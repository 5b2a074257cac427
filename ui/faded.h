#pragma once

#include <QColor>

namespace robugs {

/// The same colour with another alpha, 0 to 255.
inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

}  // namespace robugs
