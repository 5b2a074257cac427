#pragma once

#include <QAction>
#include <QKeySequence>
#include <QString>
#include <functional>

class QToolBar;

namespace robugs {

struct ActionSpec {
    QString id;  ///< the object name by which tests and the list of shortcuts find it, such as "playfield.run"
    QString text;
    QString tip;   ///< one sentence, for the tooltip and the status bar
    QString icon;  ///< a name for themedIcon, or empty
    QKeySequence shortcut;
};

/// An action that belongs to `owner`. Its shortcut works while the focus is within `owner`.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered = {});
/// The same, with a tick.
QAction* makeToggle(QWidget* owner, const ActionSpec& spec, const std::function<void()>& triggered = {});

/// One button for several checkable actions. It has them in its menu, and wears the icon of the one chosen last.
QAction* makeChoiceAction(QWidget* owner, const ActionSpec& spec, const QList<QAction*>& choices);
/// Makes the bar's buttons that have a menu open it at a click.
void openMenusAtAClick(QToolBar& bar);

/// Makes such actions at the end of a menu.
struct MenuFiller {
    QMenu* menu;
    QWidget* owner;

    QAction* operator()(const ActionSpec& spec, const std::function<void()>& triggered) const;
};

/// Sizes its icons, and names it for screen readers, with the button that shows what does not fit in it.
void setUpToolBar(QToolBar& bar, const QString& name);

}  // namespace robugs
