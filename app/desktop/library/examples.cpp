#include "app/desktop/library/examples.h"

#include <QDir>
#include <QResource>

namespace robugs {

QStringList examplePaths(const QString& folder) {
    QStringList paths = QDir(":/examples/" + folder).entryList(QDir::Files, QDir::Name);
    for (QString& path : paths) path.prepend(folder + '/');
    return paths;
}

Content loadExample(const QString& path) {
    return parseContent(QResource(":/examples/" + path).uncompressedData().toStdString(), path.toStdString());
}

}  // namespace robugs
