#pragma once

#include <QStringList>
#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "app/desktop/panes/pane_area.h"
#include "core/files/files.h"

// The ways in which a document gets into a window.

namespace robugs {

class Document;
class MainWindow;
class PlayfieldEditor;
class Workbench;

/// The first window, with the given files, or else those of the last session, or else with an example that is already
/// running.
MainWindow& openFirstWindow(Workbench& workbench, const std::vector<std::filesystem::path>& files);

void openNewRobug(MainWindow& window);
/// Asks for its size.
void openNewPlayfield(MainWindow& window);
/// In a tab. A challenge is also played at once.
void openReceived(MainWindow& window, const std::shared_ptr<Document>& document);
void openFile(MainWindow& window, const std::filesystem::path& path);
void openFiles(MainWindow& window, const QStringList& paths);
/// An untitled copy. A playfield starts running.
void openExample(MainWindow& window, const Content& example);
/// Untitled, and paused.
PlayfieldEditor& openPlayfield(MainWindow& window, Playfield playfield);

/// An editor with all that the program adds to one, but in no window yet.
std::unique_ptr<Editor> makeEditor(Workbench& workbench, const std::shared_ptr<Document>& document);
/// Shows a document in a new editor. Unless `spot` has a pane, it joins the tabs of its own kind.
Editor& openEditor(MainWindow& window, const std::shared_ptr<Document>& document, Spot spot = {});
/// The same, beside an editor of the other kind. If that divides the window, the circuit gets the left and larger part.
Editor& openBeside(const Editor& neighbour, const std::shared_ptr<Document>& document);
/// Another view of an editor's document, beside it.
void openDuplicate(Editor& editor);

/// Calls `open`, and pauses the untitled playfield that was in front if that has hidden it.
void openOverExample(MainWindow& window, const std::function<void()>& open);

}  // namespace robugs
