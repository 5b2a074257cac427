#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace robugs::test {

#ifdef _WIN32
/// As on other systems, it may stand for its text, such as in a command.
struct Path : std::filesystem::path {
    Path(std::filesystem::path plain) : std::filesystem::path(std::move(plain)) {}
    operator std::string() const { return string(); }
};
#else
using Path = std::filesystem::path;
#endif

/// A path below the project's root.
Path sourcePath(std::string_view relative);

/// The files of a folder below the project's root whose names have an ending, sorted.
std::vector<std::filesystem::path> sourceFiles(std::string_view folder, std::string_view ending);

/// A new, empty folder that is removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / name; }
    /// The files and folders directly in it.
    std::ptrdiff_t entryCount() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

private:
    std::filesystem::path path_;
};

}  // namespace robugs::test
