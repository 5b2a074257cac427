#include "app/desktop/window/moving_tabs.h"

#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "ui/editor.h"

namespace robugs {

void moveToArea(Editor& editor, PaneArea& area, Spot spot) {
    MainWindow& from = windowOf(editor);
    area.add(from.panes().take(&editor), spot);
    if (from.panes().editors().isEmpty()) from.close();
    reveal(editor);
}

MainWindow& moveToOwnWindow(Editor& editor) {
    MainWindow& from = windowOf(editor);
    if (from.panes().editors().size() == 1) return from;
    MainWindow& window = from.workbench().newWindow();
    window.resize(from.size() * 0.7);
    moveToArea(editor, window.panes());
    return window;
}

void gatherTabs(Editor& editor) {
    const MainWindow& window = windowOf(editor);
    PaneArea& area = window.panes();
    Pane* pane = area.paneOf(&editor);
    for (Editor* other : window.workbench().editors()) {
        if (area.paneOf(other) == nullptr)
            moveToArea(*other, area, {pane});
        else if (area.paneOf(other) != pane)
            area.moveEditor(other, {pane});
    }
    area.bringToFront(&editor);
}

}  // namespace robugs
