#pragma once

#include <filesystem>

namespace robugs {

/// An absolute name for the same file, without `.` or `..`. Dropping `link/..` as text would name another file.
std::filesystem::path plainPath(const std::filesystem::path& path);

/// Where a save goes: the end of any symbolic links, though nothing may be there yet. A name such as /dev/fd/1 is an
/// end too. Throws std::system_error.
std::filesystem::path saveTarget(const std::filesystem::path& path);

}  // namespace robugs
