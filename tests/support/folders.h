#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace robugs::test {

/// A path below the project's root.
std::filesystem::path sourcePath(std::string_view relative);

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
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace robugs::test
