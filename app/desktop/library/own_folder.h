#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QStringList>

namespace robugs {

/// The folder whose robugs, chips and playfields the library lists. It need not exist.
QString ownFolder();

/// Says when the files in that folder, or in those directly in it, may have changed.
class OwnFolderWatch : public QObject {
    Q_OBJECT

public:
    explicit OwnFolderWatch(QObject* parent);

    /// Makes it the folder, for every window and for good.
    static void choose(const QString& folder);
    /// The .rb and .pf files, folder by folder in order of their names; the first thousand at most.
    QStringList files();

Q_SIGNALS:
    void changed();

private:
    QFileSystemWatcher watcher_;
};

}  // namespace robugs
