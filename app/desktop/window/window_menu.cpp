#include <QMenuBar>

#include "app/desktop/opening.h"
#include "app/desktop/panes/pane.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/window/moving_tabs.h"
#include "app/desktop/workbench.h"
#include "ui/editor.h"

namespace robugs {
namespace {

class WindowMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(WindowMenu)

public:
    explicit WindowMenu(MainWindow& window) : QMenu(tr("&Window"), &window), window_(window), panes_(window.panes()) {
        addAction(
            makeEditorAction(window,
                             {"window.duplicate", tr("&Duplicate View"),
                              tr("Open another view of this tab, with its own zoom and scroll."), "view-duplicate"},
                             openDuplicate));
        addSplit(Side::Right, {"window.splitRight", tr("Split &Right"), tr("Move this tab to the right of the others."),
                               "view-split-right", Qt::CTRL | Qt::Key_Backslash});
        addSplit(Side::Below,
                 {"window.splitDown", tr("Split D&own"), tr("Move this tab below the others."), "view-split-down"});
        addAction(makeEditorAction(
            window,
            {"window.detach", tr("Move to Own &Window"), tr("Give this tab a window of its own."), "view-window"},
            moveToOwnWindow, [this](const Editor&) { return hasOtherTabs(); }));
        addTabMenu();
        addAction(makeEditorAction(
            window,
            {"window.gather", tr("&Gather All Tabs"), tr("Bring the tabs of every pane and window into this row.")},
            gatherTabs));
        addSeparator();
        addTabStep(1, {"window.nextTab", tr("&Next Tab"), tr("Go to the next tab."), {}, Qt::CTRL | Qt::Key_Tab},
                   Qt::CTRL | Qt::Key_PageDown);
        addTabStep(-1,
                   {"window.previousTab",
                    tr("&Previous Tab"),
                    tr("Go to the tab before."),
                    {},
                    Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                   Qt::CTRL | Qt::Key_PageUp);
        addSeparator();
        addAction(makeAction(&window, {"window.new", tr("N&ew Window"), tr("Open an empty window.")},
                             [this] { window_.workbench().newWindow(); }));
    }

private:
    bool hasOtherTabs() const { return panes_.editors().size() > 1; }

    void addSplit(Side side, const ActionSpec& spec) {
        addAction(makeEditorAction(
            window_, spec, [this, side](Editor& editor) { panes_.moveEditor(&editor, {panes_.paneOf(&editor), side}); },
            [this](const Editor& editor) {
                const Pane* pane = panes_.paneOf(&editor);  // none while it is on its way out
                return pane != nullptr && pane->editors().size() > 1;
            }));
    }

    void addTabStep(int step, const ActionSpec& spec, const QKeySequence& alternative) {
        QAction* action = makeEditorAction(
            window_, spec,
            [this, step](Editor& editor) {
                const QList<Editor*> all = panes_.editors();
                panes_.bringToFront(all[(all.indexOf(&editor) + step + all.size()) % all.size()]);
            },
            [this](const Editor&) { return hasOtherTabs(); });
        action->setShortcuts({spec.shortcut, alternative});
        addAction(action);
    }

    /// The items so far, and Close.
    void addTabMenu() {
        auto* menu = new QMenu(&window_);
        menu->addActions(actions());
        menu->addSeparator();
        menu->addAction(window_.findChild<QAction*>("file.close"));
        connect(&panes_, &PaneArea::tabMenuRequested, menu, [menu](QPoint at) { menu->popup(at); });
    }

    MainWindow& window_;
    PaneArea& panes_;
};

}  // namespace

void addWindowMenu(MainWindow& window) {
    window.menuBar()->addMenu(new WindowMenu(window));
}

}  // namespace robugs
