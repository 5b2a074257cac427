#include "app/desktop/files/file_stamp.h"

#include <QVariant>

#include "ui/document.h"
#include "ui/text.h"

namespace robugs {
namespace {

constexpr auto kFileStampProperty = "fileStamp";

}  // namespace

std::optional<FileStamp> stampOf(const QString& path) {
    std::error_code failure;
    const auto modified = std::filesystem::last_write_time(toPath(path), failure);
    if (failure) return std::nullopt;
    const auto size = std::filesystem::file_size(toPath(path), failure);
    if (failure) return std::nullopt;
    return FileStamp{modified, size};
}

void tieToFile(Document& document, const QString& path, const std::optional<FileStamp>& stamp) {
    document.setProperty(kFileStampProperty, QVariant::fromValue(stamp.value_or(FileStamp())));
    document.setPath(path);
}

FileStamp knownStamp(const Document& document) {
    return document.property(kFileStampProperty).value<FileStamp>();
}

bool hasFileChanged(const Document& document) {
    const std::optional<FileStamp> now = stampOf(document.path());
    return now && *now != knownStamp(document);
}

}  // namespace robugs
