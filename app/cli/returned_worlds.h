#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs::cli {

/// A file's name as one line of UTF-8, in which any other byte is spelled such as \xE9.
std::string printableName(const std::filesystem::path& path);

/// The playfields in a folder and its subfolders, in order of name, and what else is there. It holds one at a time.
class ReturnedWorlds {
public:
    struct Skipped {
        std::string file;
        std::string why;
    };
    /// `file` is below the folder.
    using Visit = std::function<void(const std::filesystem::path& file, const Playfield& playfield)>;

    /// Throws FileError if the folder itself cannot be read.
    explicit ReturnedWorlds(std::filesystem::path folder);

    /// Reads each. One that is damaged, or is a copy of an earlier one, is skipped from then on.
    void forEach(const Visit& visit, const Progress& progress);
    bool isEmpty() const { return files_.empty(); }
    const std::vector<Skipped>& skipped() const { return skipped_; }

private:
    void list(const std::filesystem::path& below);
    void skip(const std::filesystem::path& file, std::string why);

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> files_;
    std::vector<Skipped> skipped_;
};

}  // namespace robugs::cli
