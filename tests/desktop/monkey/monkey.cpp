#include "tests/desktop/monkey/monkey.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLoggingCategory>
#include <QMenu>
#include <QTest>
#include <QWindow>
#include <algorithm>
#include <array>

#include "circuits/circuit_document.h"
#include "circuits/circuit_editor.h"
#include "core/board/board.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "tests/window_support/input.h"

namespace robugs::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "robugs.monkey", QtWarningMsg)

/// Without its address, which differs from run to run.
QString loggedName(const QWidget* widget) {
    return widget != nullptr ? QString(widget->metaObject()->className()) + ':' + widget->objectName() : QString();
}

QList<QWidget*> shownWindows() {
    QList<QWidget*> windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* each) { return !each->isVisible() || each->windowType() == Qt::ToolTip; });
    std::ranges::sort(windows, {}, &QWidget::internalWinId);  // oldest first
    return windows;
}

template <class Widget>
QList<Widget*> shownIn(QWidget& window) {
    QList<Widget*> found = window.findChildren<Widget*>();
    found.removeIf([&](const QWidget* each) { return !each->isVisible() || each->window() != &window; });
    return found;
}

/// Whether it is on a button, in a menu or on a key of something that shows in the window.
bool isWithinReach(const QAction& action, const QWidget& window) {
    return action.isEnabled() && action.isVisible() &&
           std::ranges::any_of(action.associatedObjects(), [&](QObject* holder) {
               if (const auto* menu = qobject_cast<QMenu*>(holder)) return isWithinReach(*menu->menuAction(), window);
               const auto* widget = qobject_cast<QWidget*>(holder);
               return widget != nullptr && widget->isVisible() && widget->window() == &window;
           });
}

/// The press may close the window, which QTest::keyClick does not expect.
void pressKey(const QWidget& window, QKeyCombination keys) {
    const QPointer<QWindow> handle = window.windowHandle();
    const auto key = keys.key();
    const bool isText = key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde;
    const QString text = isText ? QString(QChar::fromLatin1(static_cast<char>(key)).toLower()) : QString();
    QTest::simulateEvent(handle, true, key, keys.keyboardModifiers(), text, false);
    if (handle != nullptr) QTest::simulateEvent(handle, false, key, keys.keyboardModifiers(), text, false);
}

}  // namespace

void Monkey::act() {
    const QPointer<QWidget> window = chooseWindow();
    if (window == nullptr) return;
    for (const PlayfieldEditor* field : shownIn<PlayfieldEditor>(*window))
        qCDebug(monkeyLog) << "sees tick" << field->playfieldDocument()->playfield().tick;
    const int roll = below(100);
    const bool isDialog = window->isModal() || window->windowType() == Qt::Popup;
    if (heldButtons_ != Qt::NoButton && roll < 70)
        goOnDragging();
    else if (roll < 58)
        useMouse(*window);
    else if (roll < 61)
        useWheel(*window);
    else if (roll < 78 || (isDialog && roll < 95))
        useKey(*window);
    else if (roll < 98 && !isDialog)
        useAction(*window);
    else
        useWindowFrame(*window);
}

QWidget* Monkey::chooseWindow() {
    if (QWidget* popup = QApplication::activePopupWidget()) return popup;
    QWidget* modal = QApplication::activeModalWidget();
    if (modal != nullptr && chance(90)) return modal;
    const QList<QWidget*> windows = shownWindows();
    if (windows.isEmpty()) return nullptr;
    if (modal != nullptr || !windows.contains(window_) || chance(3)) {
        window_ = anyOf(windows);
        window_->activateWindow();
    }
    return window_;
}

QPoint Monkey::choosePoint(QWidget& window) {
    const auto within = [&](const QWidget* widget) {
        const QPoint at{below(std::max(1, widget->width())), below(std::max(1, widget->height()))};
        return widget->mapTo(&window, at);
    };
    const QList<Editor*> editors = shownIn<Editor>(window);
    if (!editors.isEmpty() && chance(65)) {
        Editor* editor = anyOf(editors);
        if (const auto* field = qobject_cast<PlayfieldEditor*>(editor)) return within(field->canvas());
        const auto* board = qobject_cast<CircuitEditor*>(editor);
        if (chance(15)) return within(board->paletteWidget());
        const std::optional<QPoint> part = chance(70) ? choosePartOrPin(*board) : std::nullopt;
        return part ? board->boardWidget()->mapTo(&window, *part) : within(board->boardWidget());
    }
    if (const auto buttons = shownIn<QAbstractButton>(window); !buttons.isEmpty() && chance(25))
        return within(anyOf(buttons));
    const QList<QWidget*> widgets = shownIn<QWidget>(window);
    return within(widgets.isEmpty() ? &window : anyOf(widgets));
}

std::optional<QPoint> Monkey::choosePartOrPin(const CircuitEditor& editor) {
    const std::vector<BoardPart>& parts = editor.circuitDocument()->board()->parts();
    if (parts.empty()) return std::nullopt;
    const PartShape shape = anyOf(parts).shape;
    const auto& pins = chance(50) ? shape.inputs : shape.outputs;
    return editor.placePosition(pins.empty() || chance(40) ? shape.centre : anyOf(pins).at);
}

Qt::KeyboardModifiers Monkey::chooseModifiers() {
    return chance(85) ? Qt::NoModifier : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

void Monkey::useMouse(QWidget& window) {
    const QPoint at = choosePoint(window);
    const Qt::MouseButton button = chance(80) ? Qt::LeftButton : chance(75) ? Qt::RightButton : Qt::MiddleButton;
    const int roll = below(100);
    qCDebug(monkeyLog) << "mouse" << roll << button << at << loggedName(&window) << loggedName(window.childAt(at));
    if (roll < 10) {
        QTest::mouseMove(window.windowHandle(), at);
        return;
    }
    if (roll < 18 && !heldButtons_.testFlag(button)) {
        QTest::mouseDClick(window.windowHandle(), button, chooseModifiers(), at);
        return;
    }
    draggedIn_ = &window;
    heldButtons_ |= button;
    pointer_ = at;
    QTest::mousePress(window.windowHandle(), button, chooseModifiers(), at);
    if (roll < 65) letGo();
}

void Monkey::goOnDragging() {
    if (draggedIn_ == nullptr || !draggedIn_->isVisible() || chance(35)) {
        letGo();
        return;
    }
    pointer_ = chance(50) ? choosePoint(*draggedIn_) : pointer_ + QPoint{below(81) - 40, below(81) - 40};
    qCDebug(monkeyLog) << "drag to" << pointer_;
    QTest::mouseMove(draggedIn_->windowHandle(), pointer_);
}

void Monkey::letGo() {
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}) {
        const QWidget* window =
            draggedIn_ != nullptr && draggedIn_->isVisible() ? draggedIn_.data() : shownWindows().value(0);
        if (!heldButtons_.testFlag(button) || window == nullptr) continue;
        heldButtons_.setFlag(button, false);
        qCDebug(monkeyLog) << "release" << button;
        QTest::mouseRelease(window->windowHandle(), button, {}, pointer_);
    }
}

void Monkey::useWheel(QWidget& window) {
    const QPoint at = choosePoint(window);
    QWidget* widget = window.childAt(at);
    const QWidget* modal = QApplication::activeModalWidget();
    if (widget == nullptr || (modal != nullptr && modal != &window)) return;
    qCDebug(monkeyLog) << "wheel" << at << loggedName(widget);
    turnWheel(widget, widget->mapFrom(&window, at), 120 * (below(7) - 3), chooseModifiers());
}

void Monkey::useKey(QWidget& window) {
    static constexpr std::array kKeys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Return,    Qt::Key_Space, Qt::Key_Tab,
                                      Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,  Qt::Key_Home,
                                      Qt::Key_End,    Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_PageUp};
    static constexpr std::string_view kTyped = "abcdefghijklmnopqrstuvwxyz0123456789<&.-/(";
    const auto key = chance(60) ? anyOf(kKeys) : QTest::asciiToKey(anyOf(kTyped));
    const Qt::KeyboardModifiers modifiers = chooseModifiers();
    qCDebug(monkeyLog) << "key" << key << modifiers << loggedName(&window) << loggedName(window.focusWidget());
    pressKey(window, modifiers | key);
}

void Monkey::useAction(QWidget& window) {
    const QWidget* modal = QApplication::activeModalWidget();
    if (modal != nullptr && modal != &window) return;
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([&](const QAction* each) { return each->objectName().isEmpty() || each->menu() != nullptr; });
    const auto uses = [&](const QAction* each) -> int& { return actionUses_[each->objectName().toStdString()]; };
    for (const QAction* each : actions) uses(each);
    actions.removeIf([&](const QAction* each) { return !isWithinReach(*each, window); });
    if (actions.isEmpty()) return;

    std::ranges::shuffle(actions, dice_);
    QAction* action = chance(30) ? *std::ranges::min_element(actions, {}, uses) : actions.front();
    ++uses(action);
    actionsInMidDrag_ += static_cast<int>(heldButtons_ != Qt::NoButton);
    const bool byKey = !action->shortcuts().isEmpty() && chance(50);
    qCDebug(monkeyLog) << "action" << action->objectName() << (byKey ? "by key" : "") << loggedName(&window);
    if (byKey)
        pressKey(window, anyOf(action->shortcuts())[0]);
    else
        action->trigger();
}

void Monkey::useWindowFrame(QWidget& window) {
    const QWidget* modal = QApplication::activeModalWidget();
    if (modal != nullptr && modal != &window) return;
    const bool closes = chance(window.inherits("QMainWindow") ? 10 : 80);
    qCDebug(monkeyLog) << (closes ? "close" : "resize") << loggedName(&window);
    if (closes)
        window.close();
    else
        window.resize(400 + below(1000), 300 + below(500));
}

}  // namespace robugs::test
