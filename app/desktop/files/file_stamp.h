#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

class QString;

namespace robugs {

class Document;

/// Tells one version of a file from the next.
struct FileStamp {
    std::filesystem::file_time_type modified;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing if there is no such file.
std::optional<FileStamp> stampOf(const QString& path);

/// Gives a document its file, and remembers which version of it was read or written.
void tieToFile(Document& document, const QString& path, const std::optional<FileStamp>& stamp);
FileStamp knownStamp(const Document& document);
/// Whether saving would replace some other version. A file that has gone has nothing to lose.
bool hasFileChanged(const Document& document);

}  // namespace robugs
