#pragma once

#include <filesystem>
#include <vector>

// The files last opened or saved, kept in the user's settings and so shared by all windows.

namespace robugs {

/// Newest first.
std::vector<std::filesystem::path> recentFiles();
void noteRecentFile(const std::filesystem::path& path);
void clearRecentFiles();

}  // namespace robugs
