#pragma once

#include <cstdio>
#include <filesystem>

// The calls that standard C++ lacks.

namespace robugs::system {

/// Null on failure, with errno set.
std::FILE* openToRead(const std::filesystem::path& path);
/// Creates a file that must not exist yet, for writing. Null on failure, with errno set.
std::FILE* createNewFile(const std::filesystem::path& path);
/// Waits until what was flushed is on the disk. False on failure, with errno set.
bool syncFile(std::FILE* file);
/// Makes a rename in a folder last, where the system can.
void syncFolder(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& path);

bool isTerminal(std::FILE* stream);

}  // namespace robugs::system
