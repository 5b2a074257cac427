#include "tests/window_support/input.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QTest>
#include <QToolButton>

#include "tests/support/catch.h"

namespace robugs::test {
namespace {

void sendMouse(QWidget* widget, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::MouseButtons held,
               Qt::KeyboardModifiers keys) {
    QMouseEvent event(type, at, widget->mapToGlobal(at), button, held, keys);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(widget, &event);
}

}  // namespace

void hover(QWidget* widget, QPoint at, Qt::KeyboardModifiers keys) {
    sendMouse(widget, QEvent::MouseMove, at, Qt::NoButton, Qt::NoButton, keys);
}

void press(QWidget* widget, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    hover(widget, at, keys);
    sendMouse(widget, QEvent::MouseButtonPress, at, button, button, keys);
}

void moveHeld(QWidget* widget, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    sendMouse(widget, QEvent::MouseMove, at, Qt::NoButton, button, keys);
}

void release(QWidget* widget, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    sendMouse(widget, QEvent::MouseButtonRelease, at, button, Qt::NoButton, keys);
}

void click(QWidget* widget, QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    press(widget, at, button, keys);
    release(widget, at, button, keys);
}

void doubleClick(QWidget* widget, QPoint at) {
    click(widget, at);
    sendMouse(widget, QEvent::MouseButtonDblClick, at, Qt::LeftButton, Qt::LeftButton, {});
    release(widget, at);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    press(widget, from, button, keys);
    moveHeld(widget, to, button, keys);
    release(widget, to, button, keys);
}

void turnWheel(QWidget* widget, QPoint at, int angle, Qt::KeyboardModifiers keys) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, angle}, Qt::NoButton, keys, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

QAction* action(QWidget* owner, const QString& id) {
    auto* found = owner->findChild<QAction*>(id);
    if (found == nullptr) FAIL("no action is called " << id.toStdString());
    return found;
}

void useAction(QWidget* owner, const QString& id) {
    QAction* wanted = action(owner, id);
    if (!wanted->isEnabled()) FAIL(id.toStdString() << " is disabled");
    for (QToolButton* button : owner->findChildren<QToolButton*>()) {
        if (button->defaultAction() != wanted || !button->isVisible()) continue;
        click(button, button->rect().center());
        return;
    }
    wanted->trigger();
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

}  // namespace robugs::test
