#pragma once

#include <QImage>
#include <filesystem>

#include "core/files/files.h"

namespace robugs {

/// What savePicture would put in a PNG.
QImage pictureOf(const Content& content, const Progress& progress = {});

/// Draws a circuit or a playfield in the light theme and saves it as PNG or SVG, as the extension of `path` says.
/// A playfield can also be saved as a GIF of its coming ticks.
/// Any thread may call it. Throws FileError or Cancelled, and then has written nothing.
void savePicture(const Content& content, const std::filesystem::path& path, const Progress& progress = {});

}  // namespace robugs
