#include "ui/actions.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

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

QAction* makeToggle(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered) {
    QAction* action = makeAction(owner, spec, triggered);
    action->setCheckable(true);
    return action;
}

QAction* makeChoiceAction(QWidget* owner, const ActionSpec& spec, const QList<QAction*>& choices) {
    auto* menu = new QMenu(owner);
    menu->setToolTipsVisible(true);
    menu->addActions(choices);
    QAction* action = makeAction(owner, spec);
    action->setMenu(menu);
    action->setIcon(choices.front()->icon());
    for (QAction* choice : choices)
        QObject::connect(choice, &QAction::triggered, action, [action, choice] { action->setIcon(choice->icon()); });
    return action;
}

void openMenusAtAClick(QToolBar& bar) {
    for (QAction* action : bar.actions())
        if (auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
            button != nullptr && action->menu() != nullptr)
            button->setPopupMode(QToolButton::InstantPopup);
}

QAction* MenuFiller::operator()(const ActionSpec& spec, const std::function<void()>& triggered) const {
    QAction* action = makeAction(owner, spec, triggered);
    menu->addAction(action);
    return action;
}

void setUpToolBar(QToolBar& bar, const QString& name) {
    bar.setIconSize({20, 20});
    bar.setAccessibleName(name);
    if (auto* more = bar.findChild<QToolButton*>("qt_toolbar_ext_button")) {
        more->setAccessibleName(QCoreApplication::translate("ToolBar", "More tools"));
        more->setToolTip(more->accessibleName());
    }
}

}  // namespace robugs
