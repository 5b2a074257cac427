#include "app/desktop/window/menus.h"

#include <QMenuBar>
#include <QPointer>
#include <QToolBar>
#include <QToolButton>

#include "app/desktop/panes/pane_area.h"
#include "app/desktop/window/main_window.h"
#include "ui/editor.h"

namespace robugs {
void showEditorMenusBefore(MainWindow& window, QMenu& next) {
    QObject::connect(&window.panes(), &PaneArea::changed, &window,
                     [&window, &next, shown = QList<QPointer<QMenu>>()]() mutable {
                         for (const auto& menu : shown)
                             if (menu != nullptr) window.menuBar()->removeAction(menu->menuAction());
                         shown.clear();
                         if (window.panes().front() == nullptr) return;
                         for (QMenu* menu : window.panes().front()->menus()) {
                             window.menuBar()->insertMenu(next.menuAction(), menu);
                             shown.append(menu);
                         }
                     });
}

void addMainToolBar(MainWindow& window) {
    QToolBar* bar = window.addToolBar(MainWindow::tr("Main"));
    bar->setObjectName("main");
    bar->setMovable(false);
    setUpToolBar(*bar, bar->windowTitle());
    const auto addGroup = [&](std::initializer_list<const char*> ids, Qt::ToolButtonStyle style) {
        if (!bar->actions().isEmpty()) bar->addSeparator();
        for (const char* id : ids) {
            auto* action = window.findChild<QAction*>(id);
            bar->addAction(action);
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
        }
    };
    addGroup({"view.library"}, Qt::ToolButtonTextBesideIcon);
    addGroup({"file.newRobug", "file.newPlayfield", "file.open", "file.save"}, Qt::ToolButtonTextBesideIcon);
    addGroup({"edit.undo", "edit.redo"}, Qt::ToolButtonIconOnly);
    addGroup({"window.splitRight", "window.splitDown", "window.detach"}, Qt::ToolButtonIconOnly);
    addGroup({"matches.ladder", "matches.tournament"}, Qt::ToolButtonTextBesideIcon);
    addGroup({"matches.challenges"}, Qt::ToolButtonTextBesideIcon);
}

QAction* makeEditorAction(MainWindow& window, const ActionSpec& spec, const std::function<void(Editor&)>& act,
                          const std::function<bool(const Editor&)>& applies) {
    QAction* action = makeAction(&window, spec, [&window, act] { act(*window.panes().front()); });
    QObject::connect(&window, &MainWindow::frontChanged, action, [&window, action, applies] {
        const Editor* front = window.panes().front();
        action->setEnabled(front != nullptr && (!applies || applies(*front)));
    });
    return action;
}

}  // namespace robugs
