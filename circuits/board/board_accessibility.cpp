#include "circuits/board/board_accessibility.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>
#include <map>

#include "circuits/board/board_view.h"

namespace robugs {
namespace {

/// A part or a note. It holds only a number, so it always tells of the board as it is now.
class AccessibleBoardItem : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleBoardItem(BoardView& view, int item) : view_(&view), item_(item) {}

    int item() const { return item_; }

    bool isValid() const override { return view_ != nullptr && item_ < view_->boardFocus().itemCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return isValid() ? view_->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return isValid() && kind == QAccessible::Name ? view_->boardFocus().describe(item_) : QString();
    }

    QRect rect() const override {
        if (!isValid()) return {};
        const QRect area = view_->camera().transform().mapRect(view_->boardFocus().areaOf(item_)).toRect();
        return area.translated(view_->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        if (!isValid()) return state;
        state.focusable = true;
        state.selectable = true;
        state.selected = view_->boardFocus().isSelected(item_);
        state.focused = view_->hasFocus() && view_->boardFocus().item() == item_;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override {
        if (!isValid() || name != setFocusAction()) return;
        view_->setFocus();
        view_->boardFocus().goTo(item_);
    }

private:
    QPointer<BoardView> view_;
    int item_;
};

/// Its children are the board's items, and then its widgets.
class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView& view) : QAccessibleWidget(&view, QAccessible::List), view_(view) {}

    ~AccessibleBoard() override {
        for (const auto& [item, id] : ids_) QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0) return nullptr;
        if (index >= itemCount()) return QAccessibleWidget::child(index - itemCount());
        const auto [entry, isNew] = ids_.try_emplace(index);
        if (isNew) entry->second = QAccessible::registerAccessibleInterface(new AccessibleBoardItem(view_, index));
        return QAccessible::accessibleInterface(entry->second);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* item = dynamic_cast<const AccessibleBoardItem*>(child)) return item->item();
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : itemCount() + index;
    }

    QAccessibleInterface* focusChild() const override {
        const std::optional<int> item = view_.boardFocus().item();
        return item && view_.hasFocus() ? child(*item) : QAccessibleWidget::focusChild();
    }

private:
    int itemCount() const { return isValid() ? view_.boardFocus().itemCount() : 0; }

    BoardView& view_;
    mutable std::map<int, QAccessible::Id> ids_;
};

QAccessibleInterface* accessibleBoardFor(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view != nullptr ? new AccessibleBoard(*view) : nullptr;
}

}  // namespace

void makeBoardAccessible(BoardView& view) {
    QAccessible::installFactory(accessibleBoardFor);  // Qt ignores it if it has it already
    QObject::connect(&view.boardFocus(), &BoardFocus::moved, &view, [&view] {
        if (!QAccessible::isActive()) return;
        // A step from pin to pin of one part changes only its name.
        for (const QAccessible::Event kind : {QAccessible::NameChanged, QAccessible::Focus}) {
            QAccessibleEvent event(&view, kind);
            event.setChild(view.boardFocus().item().value_or(-1));
            QAccessible::updateAccessibility(&event);
        }
    });
}

}  // namespace robugs
