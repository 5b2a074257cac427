#include "ui/actions.h"

#include <QWidget>

#include "ui/theme.h"

namespace robugs {

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty()) action->setIcon(themedIcon(spec.icon));
    action->setShortcut(spec.shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    const QString keys = spec.shortcut.toString(QKeySequence::NativeText).toHtmlEscaped();
    action->setToolTip("<b>" + action->iconText().toHtmlEscaped() + "</b>" + (keys.isEmpty() ? "" : " (" + keys + ")") +
                       "<br>" + spec.tip.toHtmlEscaped());
    action->setStatusTip(spec.tip);
    owner->addAction(action);
    if (triggered) QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

}  // namespace robugs
