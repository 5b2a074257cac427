#pragma once

#include <Qt>
#include <optional>

#include "core/base/geometry.h"

namespace robugs {

/// The way that a key points, if it is an arrow.
inline std::optional<Point> arrowKeyStep(int key) {
    switch (key) {
    case Qt::Key_Left: return Point{-1, 0};
    case Qt::Key_Right: return Point{1, 0};
    case Qt::Key_Up: return Point{0, -1};
    case Qt::Key_Down: return Point{0, 1};
    default: return std::nullopt;
    }
}

inline bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

inline bool isDeleteKey(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

}  // namespace robugs
