#include "app/desktop/files/recent_files.h"

#include <QSettings>

#include "app/desktop/files/file_names.h"

namespace robugs {
namespace {

constexpr auto kRecentFilesKey = "files/recent";
constexpr int kMostRecentFiles = 10;

QStringList storedRecentFiles() {
    return QSettings().value(kRecentFilesKey).toStringList().mid(0, kMostRecentFiles);
}

}  // namespace

std::vector<std::filesystem::path> recentFiles() {
    std::vector<std::filesystem::path> paths;
    for (const QString& stored : storedRecentFiles()) paths.push_back(pathFromStored(stored));
    return paths;
}

void noteRecentFile(const std::filesystem::path& path) {
    QStringList paths = storedRecentFiles();
    paths.removeIf([&path](const QString& stored) { return pathFromStored(stored) == path; });
    paths.prepend(storedPath(path));
    QSettings().setValue(kRecentFilesKey, paths.mid(0, kMostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(kRecentFilesKey);
}

}  // namespace robugs
