#include "app/desktop/files/file_stamp.h"

#include <QVariant>

#include "app/desktop/files/file_names.h"
#include "ui/document.h"

namespace robugs {
namespace {

constexpr auto kFileProperty = "file";
constexpr auto kFileStampProperty = "fileStamp";

}  // namespace

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    std::error_code failure;
    const auto modified = std::filesystem::last_write_time(path, failure);
    if (failure) return std::nullopt;
    const auto size = std::filesystem::file_size(path, failure);
    if (failure) return std::nullopt;
    return FileStamp{modified, size};
}

void tieToFile(Document& document, const std::filesystem::path& path, const std::optional<FileStamp>& stamp) {
    document.setProperty(kFileStampProperty, QVariant::fromValue(stamp.value_or(FileStamp())));
    document.setProperty(kFileProperty, storedPath(path));
    document.setPath(shownPath(path));
}

std::filesystem::path fileOf(const Document& document) {
    return pathFromStored(document.property(kFileProperty).toString());
}

FileStamp knownStamp(const Document& document) {
    return document.property(kFileStampProperty).value<FileStamp>();
}

bool hasFileChanged(const Document& document) {
    const std::optional<FileStamp> now = stampOf(fileOf(document));
    return now && *now != knownStamp(document);
}

}  // namespace robugs
