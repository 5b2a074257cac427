#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>

#include "app/desktop/panes/pane_area.h"
#include "app/desktop/pasting.h"
#include "app/desktop/window/language_menu.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/window/theme_setting.h"
#include "ui/editor.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// A menu whose items are passed on to the front editor.
class CommandMenu : public QMenu {
protected:
    using Command = Editor::Command;

    CommandMenu(const QString& title, MainWindow& window) : QMenu(title, &window), window_(window) {}

    QAction* addCommand(Command command, const ActionSpec& spec) {
        QAction* action = makeEditorAction(
            window_, spec, [command](Editor& editor) { editor.perform(command); },
            [command](const Editor& editor) { return editor.can(command); });
        addAction(action);
        return action;
    }

private:
    MainWindow& window_;
};

class EditMenu : public CommandMenu {
    Q_DECLARE_TR_FUNCTIONS(EditMenu)

public:
    explicit EditMenu(MainWindow& window) : CommandMenu(tr("&Edit"), window) {
        addHistoryStep(window,
                       {"edit.undo", tr("&Undo"), tr("Take back the last change."), "edit-undo", QKeySequence::Undo},
                       &Document::undoText, &Document::undo);
        QAction* redo = addHistoryStep(window,
                                       {"edit.redo", tr("&Redo"), tr("Make the undone change again."), "edit-redo",
                                        Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                       &Document::redoText, &Document::redo);
        redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
        addSeparator();
        addCommand(Command::Cut,
                   {"edit.cut", tr("Cu&t"), tr("Move the selection to the clipboard."), "edit-cut", QKeySequence::Cut});
        addCommand(Command::Copy, {"edit.copy", tr("&Copy"), tr("Copy the selection to the clipboard."), "edit-copy",
                                   QKeySequence::Copy});
        addAction(makeAction(
            &window,
            {"edit.paste", tr("&Paste"), tr("Put in what is on the clipboard."), "edit-paste", QKeySequence::Paste},
            [&window] { paste(window); }));
        addAction(makeAction(&window,
                             {"edit.pasteAsNew",
                              tr("Paste as &New"),
                              tr("Open the robug or playfield on the clipboard in a new tab."),
                              {},
                              Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                             [&window] { pasteAsNew(window); }));
        QAction* remove = addCommand(Command::Delete, {"edit.delete", tr("&Delete"), tr("Remove the selection."),
                                                       "edit-delete", Qt::Key_Delete});
        remove->setShortcuts({remove->shortcut(), Qt::Key_Backspace});
        addSeparator();
        addCommand(
            Command::SelectAll,
            {"edit.selectAll", tr("Select &All"), tr("Select every part or robug."), {}, QKeySequence::SelectAll});
    }

private:
    QAction* addHistoryStep(MainWindow& window, const ActionSpec& spec, QString (Document::*label)() const,
                            void (Document::*step)()) {
        const auto labelIn = [label](const Editor& editor) { return (*editor.document().*label)(); };
        QAction* action = makeEditorAction(
            window, spec,
            [step](Editor& editor) {
                editor.cancelGesture();
                (*editor.document().*step)();
            },
            [labelIn](const Editor& editor) { return !labelIn(editor).isEmpty(); });
        action->setIconText(action->iconText());  // its short name stays the verb alone
        connect(&window, &MainWindow::frontChanged, action, [&window, action, labelIn, verb = spec.text] {
            const Editor* front = window.panes().front();
            const QString what = front != nullptr ? labelIn(*front) : QString();
            action->setText(what.isEmpty() ? verb
                                           : tr("%1 %2", "Undo or Redo, and what").arg(verb, plainCaption(what)));
        });
        addAction(action);
        return action;
    }
};

class ViewMenu : public CommandMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)

public:
    ViewMenu(MainWindow& window, QDockWidget& library) : CommandMenu(tr("&View"), window) {
        QAction* zoomIn = addCommand(Command::ZoomIn,
                                     {"view.zoomIn", tr("Zoom &In"), tr("Look closer."), {}, Qt::CTRL | Qt::Key_Plus});
        zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
        addCommand(Command::ZoomOut,
                   {"view.zoomOut", tr("Zoom &Out"), tr("See more at once."), {}, Qt::CTRL | Qt::Key_Minus});
        addCommand(Command::ZoomToFit, {"view.zoomToFit",
                                        tr("Zoom to &Fit"),
                                        tr("Show the whole circuit or playfield."),
                                        {},
                                        Qt::CTRL | Qt::Key_0});
        addSeparator();

        QAction* showLibrary = makeToggle(
            &window,
            {"view.library", tr("&Library"), tr("Show or hide the built-in examples."), "view-library", Qt::Key_F9},
            [&library] { library.setVisible(library.isHidden()); });
        connect(library.toggleViewAction(), &QAction::toggled, showLibrary, &QAction::setChecked);
        addAction(showLibrary);

        themeMenu_ = addMenu(tr("&Theme"));
        addTheme(window, Theme::System, {"view.systemTheme", tr("&System"), tr("Be light or dark as the desktop is.")});
        addTheme(window, Theme::Light, {"view.lightTheme", tr("&Light"), tr("Use dark text on a light ground.")});
        addTheme(window, Theme::Dark, {"view.darkTheme", tr("&Dark"), tr("Use light text on a dark ground.")});
        addLanguageMenu(window, *this);
    }

private:
    void addTheme(MainWindow& window, Theme theme, const ActionSpec& spec) {
        QAction* action = makeToggle(&window, spec, [theme] { chooseTheme(theme); });
        themes_->addAction(action);
        themeMenu_->addAction(action);
        // Another window may have changed it.
        connect(themeMenu_, &QMenu::aboutToShow, action,
                [action, theme] { action->setChecked(rememberedTheme() == theme); });
    }

    QActionGroup* themes_ = new QActionGroup(this);
    QMenu* themeMenu_ = nullptr;
};

}  // namespace

void addEditMenu(MainWindow& window) {
    window.menuBar()->addMenu(new EditMenu(window));
}

void addViewMenu(MainWindow& window, QDockWidget& library) {
    window.menuBar()->addMenu(new ViewMenu(window, library));
}

}  // namespace robugs
