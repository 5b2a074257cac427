#include "ui/document.h"

#include <QFileInfo>

namespace robugs {

void Document::setPath(const QString& path) {
    path_ = path;
    Q_EMIT statusChanged();
}

QString Document::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    const QString name = contentName().simplified();
    return name.isEmpty() ? tr("Untitled") : name;
}

void Document::markSaved(std::uint64_t revision) {
    savedRevision_ = revision;
    Q_EMIT statusChanged();
}

}  // namespace robugs
