#include "core/files/pending_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/files/paths.h"
#include "core/host/system.h"

namespace robugs {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwLastError() {
    throw std::system_error(errno, std::generic_category());
}

void requireReplaceable(const fs::path& target) {
    if (!fs::exists(target)) return;
    if (fs::is_directory(target)) throw Error("it is a folder");
    // A rename would get past a read-only file, which its owner does not expect.
    if (!system::isWritable(target)) throwLastError();
    if (fs::is_regular_file(target) && system::isKeptByStickyFolder(target))
        throw Error("it is someone else's, in a folder where only its owner may replace it");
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
        target_ = saveTarget(path_);
        if (const std::optional<int> descriptor = system::descriptorNamed(target_)) {
            file_ = system::openDescriptor(*descriptor);
            if (file_ == nullptr) throwLastError();
            return;
        }
        requireReplaceable(target_);
        const fs::file_status old = fs::status(target_);
        if (!fs::is_other(old))
            temporary_ = target_.parent_path() / fmt::format(".robugs-{:08x}.tmp", std::random_device()());
        file_ = temporary_.empty() ? system::openDevice(target_) : system::createNewFile(temporary_);
        if (file_ == nullptr) throwLastError();
        if (fs::is_regular_file(old)) keepsAttributes_ = system::copyAttributes(target_, file_);
    });
}

PendingFile::~PendingFile() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::check(const fs::path& path) {
    asStepOfSaving(path, [&] {
        const fs::path target = saveTarget(path);
        if (const std::optional<int> descriptor = system::descriptorNamed(target)) {
            std::FILE* copy = system::openDescriptor(*descriptor);
            if (copy == nullptr || std::fclose(copy) != 0) throwLastError();
            return;
        }
        requireReplaceable(target);
        if (fs::is_other(target)) return;
        if (!fs::is_directory(target.parent_path()))
            throw Error(fs::is_symlink(path) ? "it is a link into a folder that does not exist"
                                             : "its folder does not exist");
        if (!system::isWritable(target.parent_path())) throwLastError();
    });
}

void PendingFile::write(std::string_view bytes) {
    asStepOfSaving(path_, [&] {
        if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throwLastError();
    });
}

void PendingFile::commit() {
    asStepOfSaving(path_, [this] {
        const bool isStaged = !temporary_.empty();
        if (std::fflush(file_) != 0 || (isStaged && !system::syncFile(file_))) throwLastError();
        if (std::fclose(std::exchange(file_, nullptr)) != 0) throwLastError();
        if (isStaged) replaceTarget();
    });
}

// Only a rename cannot be left half done, but it would part the file from its other names.
void PendingFile::replaceTarget() {
    if (!fs::exists(target_) || (keepsAttributes_ && fs::hard_link_count(target_) == 1)) {
        if (!system::replaceFile(temporary_, target_)) throwLastError();
        temporary_.clear();
        return;
    }
    const system::Overwriting outcome = system::overwrite(temporary_, target_);
    if (outcome == system::Overwriting::NotBegun) throwLastError();
    if (outcome == system::Overwriting::Done) return;
    const std::string cause = std::generic_category().message(errno);
    throw Error(
        fmt::format("{}. It is half written; the whole is in {}", cause, std::exchange(temporary_, {}).string()));
}

}  // namespace robugs
