#pragma once

namespace robugs {

class MainWindow;

/// Lists the keys of every action of the window and of both kinds of editor.
void showShortcutList(MainWindow& window);

}  // namespace robugs
