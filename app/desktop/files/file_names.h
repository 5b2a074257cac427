#pragma once

#include <QString>
#include <filesystem>

// A file's name is bytes, which need not be UTF-8. So a path is turned into text only to be shown or stored.

namespace robugs {

/// What is not text shows as U+FFFD, so it may no longer name the file.
inline QString shownPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

/// For settings and JSON. It loses nothing.
inline QString storedPath(const std::filesystem::path& path) {
    return QString::fromLatin1(QByteArray::fromStdString(path.string()).toPercentEncoding("/ "));
}

inline std::filesystem::path pathFromStored(const QString& stored) {
    return QByteArray::fromPercentEncoding(stored.toUtf8()).toStdString();
}

}  // namespace robugs
