#include "app/desktop/window/menus.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QToolBar>
#include <QToolButton>

#include "app/desktop/help/manual_window.h"
#include "app/desktop/help/shortcut_list.h"
#include "app/desktop/lessons/lesson_panel.h"
#include "app/desktop/panes/pane_area.h"
#include "app/desktop/welcome/welcome_strip.h"
#include "app/desktop/window/main_window.h"
#include "core/base/version.h"
#include "ui/accessibility.h"
#include "ui/dialogs.h"
#include "ui/editor.h"
#include "ui/theme.h"

namespace robugs {
namespace {

void showAbout(MainWindow& window) {
    auto* box = new QMessageBox(&window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(MainWindow::tr("About Robugs"));
    box->setIconPixmap(themedIcon("robugs").pixmap(72));
    box->setText(MainWindow::tr("<h2>Robugs %1</h2><p>Wire tiny robots from detectors, gates and effectors, drop them "
                                "on playfields that you draw, and watch them live, multiply and fight.</p>"
                                "<p>After the 1992 game for the Atari ST. Built with Qt %2.</p>")
                     .arg(version(), qVersion()));
    box->addButton(QMessageBox::Close);
    explainStandardButtons(*box);
    box->open();
}

void showManual(MainWindow& window) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) manual = new ManualWindow(&window);
    presentWindow(*manual);
}

}  // namespace

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Help"));
    const auto add = [&](const ActionSpec& spec, void (*show)(MainWindow&)) {
        menu->addAction(makeAction(&window, spec, [&window, show] { show(window); }));
    };
    add({"help.manual", MainWindow::tr("&Manual"), MainWindow::tr("Read the manual."), {}, Qt::Key_F1}, showManual);
    add({"help.shortcuts",
         MainWindow::tr("&Keyboard Shortcuts"),
         MainWindow::tr("List what the keys do."),
         {},
         Qt::SHIFT | Qt::Key_F1},
        showShortcutList);
    menu->addSeparator();
    add({"help.lessons", MainWindow::tr("&Lessons"),
         MainWindow::tr("Take short lessons, from a first wire to evolution."), "lessons"},
        showLessons);
    add({"help.welcome", MainWindow::tr("&Welcome"), MainWindow::tr("Show the three ways to begin.")},
        showWelcomeStrip);
    menu->addSeparator();
    add({"help.about", MainWindow::tr("&About Robugs"), MainWindow::tr("Show the program's version.")}, showAbout);
}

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
    nameToolBar(*bar, bar->windowTitle());
    bar->setIconSize({20, 20});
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
    addGroup({"help.lessons"}, Qt::ToolButtonTextBesideIcon);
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
