#include "ui/document.h"

#include <QFileInfo>

namespace robugs {

void Document::setPath(const QString& path) {
    path_ = path;
    Q_EMIT statusChanged();
}

QString Document::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    QString name = contentName().simplified();
    if (!name.isEmpty()) return name;
    return extension() == "rb" ? tr("New robug") : tr("New playfield");
}

void Document::markSaved(std::uint64_t revision) {
    savedRevision_ = revision;
    Q_EMIT statusChanged();
}

}  // namespace robugs
