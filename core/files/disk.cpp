#include "core/files/disk.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "core/base/error.h"
#include "core/files/pending_file.h"
#include "core/host/system.h"

namespace robugs {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

}  // namespace

std::string readFile(const fs::path& path) {
    const auto refuse = [&] {
        throw FileError(path.string(), 0, "cannot be read: " + std::generic_category().message(errno));
    };
    const OpenFile file(system::openToRead(path));
    if (!file) refuse();

    std::string bytes;
    std::error_code unknownSize;  // a pipe has none
    if (const std::uintmax_t size = fs::file_size(path, unknownSize); !unknownSize) {
        files::checkFileSize(size, path.string());
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> chunk{};
    for (std::size_t count = chunk.size(); count == chunk.size();) {
        count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        if (std::ferror(file.get()) != 0) refuse();
        files::checkFileSize(bytes.size() + count, path.string());
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

void saveFile(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace robugs
