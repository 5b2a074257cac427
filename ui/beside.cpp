#include "ui/beside.h"

#include <QScreen>
#include <QWidget>
#include <algorithm>

namespace robugs {

void moveWithinScreen(QWidget& window, QPoint wanted, const QWidget& subject) {
    constexpr int kRoomForTitleBar = 32;
    const QRect screen = subject.screen()->availableGeometry();
    const int height = window.height() + (window.windowType() == Qt::Popup ? 0 : kRoomForTitleBar);
    window.move(std::max(screen.left(), std::min(wanted.x(), screen.right() - window.width())),
                std::max(screen.top(), std::min(wanted.y(), screen.bottom() - height)));
}

void moveBeside(QWidget& window, const QWidget& subject) {
    constexpr int kGap = 4;
    const QRect screen = subject.screen()->availableGeometry();
    const QRect shown(subject.mapToGlobal(QPoint()), subject.size());
    const bool goesLeft = shown.left() - screen.left() > screen.right() - shown.right();
    const int left = goesLeft ? shown.left() - kGap - window.width() : shown.right() + kGap;
    moveWithinScreen(window, {left, shown.top()}, subject);
}

}  // namespace robugs
