#pragma once

#include <QImage>
#include <filesystem>

#include "core/rules/map.h"

// Any picture as a map. Any thread may call these.

namespace robugs {

struct ImportedPicture {
    QImage full;    ///< no side is longer than a playfield's may be
    QImage sample;  ///< small enough for a preview to be quick
};

/// The extensions of the pictures that can be read, in lower case and without the dot.
QStringList pictureExtensions();
/// Throws FileError.
ImportedPicture readPicture(const std::filesystem::path& path);

/// The size of a map with the picture's shape and a longer side of `cells`.
QSize mapSizeFor(const QImage& picture, int cells);
Map mapFromPicture(const QImage& picture, QSize size);

}  // namespace robugs
