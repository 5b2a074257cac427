#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace robugs {

/// A save in pieces, as saveFile describes. A file changes only at `commit`; a device or a pipe gets the pieces as
/// they come. A failure throws FileError. Nothing may be called after that, or after `commit`.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path path);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Throws FileError for what would stop a save, as far as that can be known. It touches nothing.
    static void check(const std::filesystem::path& path);

    void write(std::string_view bytes);
    void commit();

private:
    void replaceTarget();

    std::filesystem::path path_;  ///< as it was given, for messages
    std::filesystem::path target_;
    std::filesystem::path temporary_;  ///< empty for a device or a pipe, and once committed
    bool keepsAttributes_ = true;      ///< whether it has all that the target has
    std::FILE* file_ = nullptr;
};

}  // namespace robugs
