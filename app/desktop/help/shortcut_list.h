#pragma once

namespace robugs {

class MainWindow;

/// Lists the keys of every action of the window and of the editors that are open in it.
void showShortcutList(MainWindow& window);

}  // namespace robugs
