#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace robugs {

/// A save in pieces. They go to a temporary file beside the target, which takes the target's place only at `commit`,
/// and is removed otherwise. It follows a symbolic link and keeps the old file's permissions.
/// A failure throws FileError and leaves the old file as it was. Nothing may be called after that, or after `commit`.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path path);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path path_;  ///< as it was given, for messages
    std::filesystem::path target_;
    std::filesystem::path temporary_;  ///< empty once committed
    std::FILE* file_ = nullptr;
};

}  // namespace robugs
