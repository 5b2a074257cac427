#pragma once

#include <QPoint>
#include <QString>
#include <QWidget>
#include <functional>

class QAction;

// Mouse events as a window system sends them. QTest's own drop a move without a button when offscreen, and take
// (0, 0) for the widget's centre.

namespace robugs::test {

void hover(QWidget* widget, QPoint at, Qt::KeyboardModifiers keys = {});
void press(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
void moveHeld(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
void release(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
void click(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
void doubleClick(QWidget* widget, QPoint at);
void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers keys = {});
/// One notch of the wheel is 120.
void turnWheel(QWidget* widget, QPoint at, int angle, Qt::KeyboardModifiers keys = {});

/// The action with an id among those of `owner` and its children. Fails the test if there is none.
QAction* action(QWidget* owner, const QString& id);
/// Clicks an action's button if one is showing; otherwise triggers it as its menu item would. It must be enabled.
void useAction(QWidget* owner, const QString& id);

/// Runs the event loop until the condition holds. False if it never does; the time limit only ends a hang.
bool eventually(const std::function<bool()>& condition);

}  // namespace robugs::test
