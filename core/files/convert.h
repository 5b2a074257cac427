#pragma once

#include <filesystem>
#include <string>

#include "core/exchange/blif.h"
#include "core/files/files.h"

// Other programs' files. The extension, in any letter case, says which format a file has.

namespace robugs {

/// Whether the extension is that of another program's format: .blif, .kiss2, .kiss, .map, .v or .sv.
bool isForeignFile(const std::filesystem::path& path);

/// A .blif or .kiss2 as a chip, a .map as a playfield, and any other file as loadContent reads it. Throws FileError.
Content importContent(const std::filesystem::path& path, const Progress& progress = {}, Warnings* warnings = nullptr);

/// The bytes for a file of that name: .rb, .blif, .kiss2 or .v for a circuit, .pf for a playfield. Throws FileError for
/// any other. Save them with saveFile.
std::string exportText(const Content& content, const std::filesystem::path& path, const Progress& progress = {});

}  // namespace robugs
