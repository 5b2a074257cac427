#pragma once

#include <QStringList>

// The files last opened or saved, kept in the user's settings and so shared by all windows.

namespace robugs {

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

}  // namespace robugs
