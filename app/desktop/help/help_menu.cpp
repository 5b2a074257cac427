#include <QMenuBar>
#include <QMessageBox>

#include "app/desktop/help/manual_window.h"
#include "app/desktop/help/shortcut_list.h"
#include "app/desktop/welcome/welcome_strip.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "core/base/version.h"
#include "ui/actions.h"
#include "ui/dialogs.h"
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
    add({"help.welcome", MainWindow::tr("&Welcome"), MainWindow::tr("Show the three ways to begin.")},
        showWelcomeStrip);
    menu->addSeparator();
    add({"help.about", MainWindow::tr("&About Robugs"), MainWindow::tr("Show the program's version.")}, showAbout);
}

}  // namespace robugs
