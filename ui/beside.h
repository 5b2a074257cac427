#pragma once

class QPoint;
class QWidget;

namespace robugs {

/// Moves a window as near to a global position as leaves all of it on the screen that `subject` is on.
void moveWithinScreen(QWidget& window, QPoint wanted, const QWidget& subject);

/// Moves a window to the side of `subject` where the screen has more room, so that it covers as little of it as it can.
void moveBeside(QWidget& window, const QWidget& subject);

}  // namespace robugs
