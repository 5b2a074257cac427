#pragma once

class QWidget;

namespace robugs {

/// Moves a window to the side of `subject` where the screen has more room, so that it covers as little of it as it can.
void moveBeside(QWidget& window, const QWidget& subject);

}  // namespace robugs
