#pragma once

#include <QSize>

class QObject;
class QWidget;

namespace robugs {

/// The largest that a window can be on its screen, leaving room for the frame.
QSize roomOnScreen(const QWidget& window);

/// Resizes a window as far as there is room, and moves it back if that takes it over the screen's edge.
void growWithinScreen(QWidget& window, QSize size);

/// For as long as `owner` lives, no window or dialog opens larger than its screen.
void fitWindowsToScreen(QObject& owner);

}  // namespace robugs
