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

// Each folder is watched before it is read, and stays watched, so that no change slips in between.
QStringList OwnFolderWatch::files() {
    const QDir own(ownFolder());
    QStringList wanted;
    const auto watch = [&](const QString& folder) {
        if (!watcher_.directories().contains(folder)) watcher_.addPath(folder);
        wanted << folder;
    };
    // Until it is made, the nearest folder above it is watched.
    const auto nearest = [&own] {
        QString folder = own.absolutePath();
        while (!QFileInfo::exists(folder)) folder = QFileInfo(folder).path();
        return folder;
    };
    for (QString folder = nearest(); !wanted.contains(folder); folder = nearest()) watch(folder);

    QStringList folders{own.absolutePath()};
    for (const QFileInfo& inner :
         own.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name).mid(0, kMostOwnFolders))
        watch(folders.emplace_back(inner.absoluteFilePath()));
    for (const QString& folder : watcher_.directories())
        if (!wanted.contains(folder)) watcher_.removePath(folder);
    QStringList files;
    for (const QString& folder : std::as_const(folders))
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.rb", "*.pf"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
            files << file.absoluteFilePath();
    return files.mid(0, kMostOwnFiles);
}

}  // namespace robugs
