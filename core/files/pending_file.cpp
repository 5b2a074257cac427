#include "core/files/pending_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/host/system.h"

namespace robugs {
namespace {

namespace fs = std::filesystem;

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

template <class Step>
void asStepOfSaving(const fs::path& path, const Step& step) {
    try {
        step();
    } catch (const std::system_error& error) {
        throw FileError(path.string(), 0, "cannot be saved: " + error.code().message());
    } catch (const Error& error) {
        throw FileError(path.string(), 0, std::string("cannot be saved: ") + error.what());
    }
}

}  // namespace

PendingFile::PendingFile(fs::path path) : path_(std::move(path)) {
    asStepOfSaving(path_, [this] {
        target_ = followLinks(fs::absolute(path_));
        const fs::file_status old = fs::status(target_);
        if (fs::exists(old) && !fs::is_regular_file(old)) throw Error("it is not an ordinary file");
        // A rename would get past a read-only file, which its owner does not expect.
        if (fs::exists(old) && !system::isWritable(target_)) throwLastError();

        temporary_ = target_.parent_path() / fmt::format(".robugs-{:08x}.tmp", std::random_device()());
        file_ = system::createNewFile(temporary_);
        if (file_ == nullptr) throwLastError();
        std::error_code unsupported;  // some file systems have no permissions
        if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), unsupported);
    });
}

PendingFile::~PendingFile() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) {
    asStepOfSaving(path_, [&] {
        if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throwLastError();
    });
}

void PendingFile::commit() {
    asStepOfSaving(path_, [this] {
        if (std::fflush(file_) != 0 || !system::syncFile(file_)) throwLastError();
        if (std::fclose(std::exchange(file_, nullptr)) != 0) throwLastError();
        fs::rename(temporary_, target_);
        temporary_.clear();
        system::syncFolder(target_.parent_path());
    });
}

}  // namespace robugs
