#pragma once

#include <QTimer>

// Which files are open in which windows and panes, and how each is viewed, kept in the user's settings from one start
// to the next.

namespace robugs {

class MainWindow;
class Workbench;

/// While one exists, the session follows the workbench. Documents without a file are no part of it.
class SessionKeeper : public QObject {
public:
    explicit SessionKeeper(Workbench& workbench);

private:
    void remember();

    Workbench& workbench_;
    QTimer soon_;
};

/// Opens the last session in `first`, which is empty, and in more windows if it had them. A file that has gone is
/// passed over with a notice. False if nothing was opened.
bool restoreSession(MainWindow& first);

}  // namespace robugs
