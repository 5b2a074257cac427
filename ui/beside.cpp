#include "ui/beside.h"

#include <QScreen>
#include <QWidget>
#include <algorithm>

namespace robugs {

void moveBeside(QWidget& window, const QWidget& subject) {
    constexpr int kGap = 4;
    constexpr int kRoomForTitleBar = 32;
    const QRect screen = subject.screen()->availableGeometry();
    const QRect shown(subject.mapToGlobal(QPoint()), subject.size());
    const bool goesLeft = shown.left() - screen.left() > screen.right() - shown.right();
    const int left = goesLeft ? shown.left() - kGap - window.width() : shown.right() + kGap;
    window.move(std::max(screen.left(), std::min(left, screen.right() - window.width())),
                std::max(screen.top(), std::min(shown.top(), screen.bottom() - window.height() - kRoomForTitleBar)));
}

}  // namespace robugs
