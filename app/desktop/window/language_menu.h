#pragma once

class QMenu;

namespace robugs {

class MainWindow;

/// Adds the choice of language to a menu. Its actions are "view.language.system", "view.language.de" and so on.
void addLanguageMenu(MainWindow& window, QMenu& parent);

}  // namespace robugs
