#pragma once

#include "app/desktop/panes/pane_area.h"

// Moving editors between windows. A window closes when its last editor moves out.

namespace robugs {

class MainWindow;

/// `area` is that of another window.
void moveToArea(Editor& editor, PaneArea& area, Spot spot = {});
/// Returns the window, which is the one that it was in if it was alone there.
MainWindow& moveToOwnWindow(Editor& editor);
/// Brings the editors of every window and pane together, among the tabs of this one's pane.
void gatherTabs(Editor& editor);

}  // namespace robugs
