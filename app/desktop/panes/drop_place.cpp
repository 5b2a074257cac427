#include "app/desktop/panes/drop_place.h"

#include <QApplication>
#include <QEnterEvent>
#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace robugs {
namespace {

constexpr int kMillisecondsToEnter = 250;

bool& areWindowPlacesHidden() {
    static bool areHidden = QGuiApplication::platformName().startsWith("wayland");
    return areHidden;
}

/// Deletes itself when it has made the drop.
class PendingDrop : public QObject {
public:
    PendingDrop(QWidget& source, QPoint at, const std::function<void(const DropPlace&)>& drop)
        : QObject(&source), at_(at) {
        patience_.setSingleShot(true);
        connect(&patience_, &QTimer::timeout, this, [this, drop] {
            qApp->removeEventFilter(this);
            deleteLater();
            drop({entered_, at_});
        });
        patience_.start(kMillisecondsToEnter);
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* enter = event->type() == QEvent::Enter ? dynamic_cast<QEnterEvent*>(event) : nullptr;
        // Where Qt draws the frame itself, an event without a position comes first.
        if (enter == nullptr || entered_ != nullptr || enter->position().isNull()) return false;
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->windowHandle() != watched) continue;
            entered_ = window;
            at_ = window->mapToGlobal(enter->position().toPoint());
            patience_.start(0);
        }
        return false;
    }

private:
    QPointer<QWidget> entered_;
    QPoint at_;
    QTimer patience_;
};

}  // namespace

QWidget* DropPlace::widget() const {
    return window != nullptr ? window->childAt(window->mapFromGlobal(at)) : nullptr;
}

DropPlace placeOfDrag(const QWidget& source, QPoint at) {
    QWidget* window = areWindowPlacesHidden() ? nullptr : QApplication::topLevelAt(at);
    // In the window's own terms, since under Wayland its geometry keeps any place that was asked for in vain.
    QWidget* own = source.window();
    const QRect frame = own->frameGeometry().translated(-own->geometry().topLeft());
    if (window == nullptr && frame.contains(own->mapFromGlobal(at))) window = own;
    return {window, at};
}

void findPlaceOfDrop(QWidget& source, QPoint at, const std::function<void(const DropPlace&)>& drop) {
    const DropPlace place = placeOfDrag(source, at);
    if (place.window == nullptr && areWindowPlacesHidden())
        new PendingDrop(source, at, drop);
    else
        drop(place);
}

void setWindowPlacesHidden(bool areHidden) {
    areWindowPlacesHidden() = areHidden;
}

}  // namespace robugs
