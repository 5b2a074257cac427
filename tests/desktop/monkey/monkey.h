#pragma once

#include <QPointer>
#include <QWidget>
#include <map>
#include <optional>
#include <random>
#include <string>

namespace robugs {
class CircuitEditor;
}

namespace robugs::test {

/// Uses the program at random, through the window system's own path for the mouse and keys. So buttons stay held,
/// menus open and modal dialogs block, as they do for a person.
class Monkey {
public:
    explicit Monkey(unsigned seed) : dice_(seed) {}

    /// One event. If that opens a modal dialog, this returns only when later calls have closed it.
    void act();
    void letGo();

    /// How often each action that it ever came across was used, by id.
    const std::map<std::string, int>& actionUses() const { return actionUses_; }
    /// How many actions were used while a mouse button was held.
    int actionsInMidDrag() const { return actionsInMidDrag_; }

private:
    int below(qsizetype count) { return static_cast<int>(dice_() % count); }
    bool chance(int percent) { return below(100) < percent; }
    template <class List>
    auto anyOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    QWidget* chooseWindow();
    QPoint choosePoint(QWidget& window);
    std::optional<QPoint> choosePartOrPin(const CircuitEditor& editor);
    Qt::KeyboardModifiers chooseModifiers();

    void useMouse(QWidget& window);
    void goOnDragging();
    void useWheel(QWidget& window);
    void useKey(QWidget& window);
    void useAction(QWidget& window);
    void useWindowFrame(QWidget& window);

    std::mt19937 dice_;
    QPointer<QWidget> window_;
    QPointer<QWidget> draggedIn_;
    Qt::MouseButtons heldButtons_;
    QPoint pointer_;  // in draggedIn_
    std::map<std::string, int> actionUses_;
    int actionsInMidDrag_ = 0;
};

}  // namespace robugs::test
