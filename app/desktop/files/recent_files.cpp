#include "app/desktop/files/recent_files.h"

#include <QSettings>

namespace robugs {
namespace {

constexpr auto kRecentFilesKey = "files/recent";
constexpr int kMostRecentFiles = 10;

}  // namespace

QStringList recentFiles() {
    return QSettings().value(kRecentFilesKey).toStringList().mid(0, kMostRecentFiles);
}

void noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(kRecentFilesKey, paths.mid(0, kMostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(kRecentFilesKey);
}

}  // namespace robugs
