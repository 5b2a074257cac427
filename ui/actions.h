#pragma once

#include <QAction>
#include <QKeySequence>
#include <QString>
#include <functional>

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

}  // namespace robugs
