#pragma once

#include <filesystem>

#include "core/files/convert.h"

class QWidget;

namespace robugs {

class Prompts;

/// Whether a file is, by its extension, a picture or another program's.
bool needsImport(const std::filesystem::path& path);

/// Reads such a file off the interface thread, and asks what it leaves open. Throws Error, or Cancelled.
Content importFile(const std::filesystem::path& path, Prompts& prompts, QWidget* window);

void showImportWarnings(const Warnings& warnings, Prompts& prompts, QWidget* window);

}  // namespace robugs
