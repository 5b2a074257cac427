#pragma once

#include <filesystem>

#include "core/formats/content.h"

// Loading .rb and .pf files. Their text is read and written by core/formats/content.h, which comes with this header.

namespace robugs {

Content loadContent(const std::filesystem::path& path, const Progress& progress = {});
Circuit loadCircuit(const std::filesystem::path& path);
Playfield loadPlayfield(const std::filesystem::path& path, const Progress& progress = {});

}  // namespace robugs
