#include "core/files/disk.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/files/encoding.h"

namespace robugs {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void throwLastError() {
    throw std::system_error(errno, std::generic_category());
}

// A link may point at a file that does not exist yet, so canonical() will not do.
fs::path followLinks(fs::path path) {
    constexpr int kMostLinks = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == kMostLinks)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void writeWhole(OpenFile file, std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throwLastError();
    if (std::fflush(file.get()) != 0 || !system::syncFile(file.get())) throwLastError();
    if (std::fclose(file.release()) != 0) throwLastError();
}

void replaceFile(const fs::path& target, std::string_view bytes) {
    const fs::file_status old = fs::status(target);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw Error("it is not an ordinary file");
    // A rename would get past a read-only file, which its owner does not expect.
    if (fs::exists(old) && !system::isWritable(target)) throwLastError();

    const fs::path folder = target.parent_path();
    const fs::path temporary = folder / fmt::format(".robugs-{:08x}.tmp", std::random_device()());
    OpenFile file(system::createNewFile(temporary));
    if (!file) throwLastError();
    try {
        std::error_code unsupported;  // some file systems have no permissions
        if (fs::exists(old)) fs::permissions(temporary, old.permissions(), unsupported);
        writeWhole(std::move(file), bytes);
        fs::rename(temporary, target);
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
    system::syncFolder(folder);
}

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
    try {
        replaceFile(followLinks(fs::absolute(path)), bytes);
    } catch (const std::system_error& error) {
        throw FileError(path.string(), 0, "cannot be saved: " + error.code().message());
    } catch (const Error& error) {
        throw FileError(path.string(), 0, std::string("cannot be saved: ") + error.what());
    }
}

}  // namespace robugs
