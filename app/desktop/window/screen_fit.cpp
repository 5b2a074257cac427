#include "app/desktop/window/screen_fit.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>
#include <algorithm>

namespace robugs {
namespace {

constexpr QSize kRoomForWindowFrame(4, 32);

bool isSizedByUs(const QWidget& window) {
    return !window.isMaximized() && !window.isFullScreen();
}

class ScreenFitFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* window =
            event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QWidget*>(watched) : nullptr;
        if (window == nullptr || (window->windowType() != Qt::Window && window->windowType() != Qt::Dialog))
            return false;
        const QSize fitting = window->size().boundedTo(roomOnScreen(*window));
        if (fitting != window->size() && isSizedByUs(*window)) window->resize(fitting);
        return false;
    }
};

}  // namespace

QSize roomOnScreen(const QWidget& window) {
    return window.screen()->availableSize() - kRoomForWindowFrame;
}

void growWithinScreen(QWidget& window, QSize size) {
    const QSize grown = size.boundedTo(roomOnScreen(window)).expandedTo(window.size());
    if (grown == window.size() || !isSizedByUs(window)) return;
    window.resize(grown);
    const QRect screen = window.screen()->availableGeometry();
    const QSize framed = grown + kRoomForWindowFrame;
    window.move(std::max(screen.x(), std::min(window.x(), screen.x() + screen.width() - framed.width())),
                std::max(screen.y(), std::min(window.y(), screen.y() + screen.height() - framed.height())));
}

void fitWindowsToScreen(QObject& owner) {
    qApp->installEventFilter(new ScreenFitFilter(&owner));
}

}  // namespace robugs
