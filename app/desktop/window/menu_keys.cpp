#include "app/desktop/window/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace robugs {
namespace {

class MenuKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr || QApplication::activePopupWidget() == nullptr) return false;
        if (key->modifiers().testFlag(Qt::AltModifier)) return false;  // it goes to another menu
        event->accept();
        return qobject_cast<QMenu*>(QApplication::activePopupWidget()) !=
               nullptr;  // a drop-down list acts on this event
    }
};

}  // namespace

void giveKeysToOpenMenus(QObject& owner) {
    qApp->installEventFilter(new MenuKeyFilter(&owner));
}

}  // namespace robugs
