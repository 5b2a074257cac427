#pragma once

#include <QPointer>

namespace robugs {

class MainWindow;
class PlayfieldDocument;
struct Playfield;

/// Opens a game or a run, paused, in a window of its own where it has room. That is `stand`, which is made if need be.
PlayfieldDocument& openToWatch(MainWindow& window, QPointer<MainWindow>& stand, const Playfield& replay);

}  // namespace robugs
