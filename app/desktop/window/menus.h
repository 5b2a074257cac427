#pragma once

#include <functional>

#include "ui/actions.h"

class QDockWidget;
class QMenu;

// A window's menus. Their actions' ids start with "file.", "edit.", "view.", "matches.", "window." and "help.".

namespace robugs {

class Editor;
class MainWindow;

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window, QDockWidget& library);
QMenu& addMatchesMenu(MainWindow& window);
/// The tabs' context menu comes with it.
void addWindowMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
/// Keeps the front editor's own menus in the menu bar.
void showEditorMenusBefore(MainWindow& window, QMenu& next);
/// After the menus, whose actions it shows.
void addMainToolBar(MainWindow& window);

/// An action on the front editor, enabled while there is one that `applies`, if given, accepts.
QAction* makeEditorAction(MainWindow& window, const ActionSpec& spec, const std::function<void(Editor&)>& act,
                          const std::function<bool(const Editor&)>& applies = {});

}  // namespace robugs
