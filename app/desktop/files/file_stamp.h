#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace robugs {

class Document;

/// Tells one version of a file from the next.
struct FileStamp {
    std::filesystem::file_time_type modified;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing if there is no such file.
std::optional<FileStamp> stampOf(const std::filesystem::path& path);

/// Gives a document its file, and remembers which version of it was read or written.
void tieToFile(Document& document, const std::filesystem::path& path, const std::optional<FileStamp>& stamp);
/// Empty if it has none. `Document::path` is only what is shown of it.
std::filesystem::path fileOf(const Document& document);
FileStamp knownStamp(const Document& document);
/// Whether saving would replace some other version. A file that has gone has nothing to lose.
bool hasFileChanged(const Document& document);

}  // namespace robugs
