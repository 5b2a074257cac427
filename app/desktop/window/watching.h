#pragma once

#include <QPointer>

namespace robugs {

class Editor;
class MainWindow;
class PlayfieldDocument;
class Workbench;
struct Playfield;

/// Opens a game or a run, paused, in a window of its own where it has room. That is `stand`, which is made if need be.
PlayfieldDocument& openToWatch(MainWindow& window, QPointer<MainWindow>& stand, const Playfield& replay);

/// Gives a playfield's editor its experiments, unless it has them, and opens their runs in that way.
void serveExperiments(Editor& editor, Workbench& workbench);

}  // namespace robugs
