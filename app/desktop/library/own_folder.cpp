#include "app/desktop/library/own_folder.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QWidget>

namespace robugs {
namespace {

constexpr auto kOwnFolderKey = "library/folder";
constexpr int kMostOwnFiles = 1000;
constexpr int kMostOwnFolders = 100;

}  // namespace

QString ownFolder() {
    return QSettings()
        .value(kOwnFolderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Robugs")
        .toString();
}

OwnFolderWatch::OwnFolderWatch(QObject* parent) : QObject(parent) {
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &OwnFolderWatch::changed);
}

void OwnFolderWatch::choose(const QString& folder) {
    QSettings().setValue(kOwnFolderKey, folder);
    for (const QWidget* window : QApplication::topLevelWidgets())
        for (OwnFolderWatch* watch : window->findChildren<OwnFolderWatch*>()) Q_EMIT watch->changed();
}

QStringList OwnFolderWatch::files() {
    const QDir own(ownFolder());
    QStringList folders{own.absolutePath()};
    for (const QFileInfo& inner :
         own.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name).mid(0, kMostOwnFolders))
        folders << inner.absoluteFilePath();
    QStringList files;
    for (const QString& folder : std::as_const(folders))
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.rb", "*.pf"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
            files << file.absoluteFilePath();

    // Until it is made, the nearest folder above it is watched.
    while (!QFileInfo::exists(folders.front())) folders.front() = QFileInfo(folders.front()).path();
    if (!watcher_.directories().isEmpty()) watcher_.removePaths(watcher_.directories());
    watcher_.addPaths(folders);
    return files.mid(0, kMostOwnFiles);
}

}  // namespace robugs
