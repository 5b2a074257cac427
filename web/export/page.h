#pragma once

#include <filesystem>
#include <string>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

/// Whether the extension is .html or .htm, in any letter case.
bool isPageFile(const std::filesystem::path& path);

/// False in a build that has no WebAssembly.
bool canWritePages();

/// Throws Error, which says so, unless canWritePages.
void requirePages();

/// One web page that runs the playfield, and needs no other file. A challenge's own design is marked, and the page
/// gives its scores. Throws as requirePages does.
std::string pageText(const Playfield& playfield, const Progress& progress = {});
/// The same with the text of the .pf that it was read from, which `repeat` may make far shorter than its own.
std::string pageText(const Playfield& playfield, std::string_view source, const Progress& progress);

}  // namespace robugs
