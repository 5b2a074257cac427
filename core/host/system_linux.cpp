#ifndef _WIN32

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>
#include <string>

#include "core/base/words.h"
#include "core/host/system.h"

namespace robugs::system {
namespace {

using FileFacts = struct stat;
using SignalAction = struct sigaction;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        const int cause = errno;
        if (number_ >= 0) ::close(number_);
        errno = cause;
    }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    std::FILE* intoWritingStream() {
        std::FILE* stream = isOpen() ? ::fdopen(number_, "wb") : nullptr;
        if (stream != nullptr) number_ = -1;
        return stream;
    }

private:
    int number_;
};

bool copyExtendedAttributes(const std::filesystem::path& original, int file) {
    ::fremovexattr(file, "system.posix_acl_access");  // which a new file inherits from its folder
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t length = ::listxattr(original.c_str(), names.data(), names.size());
    if (length < 0) return errno == ENOTSUP;
    std::string value(XATTR_SIZE_MAX, '\0');
    for (const char* name = names.data(); name < names.data() + length; name += std::strlen(name) + 1) {
        const ssize_t size = ::getxattr(original.c_str(), name, value.data(), value.size());
        if (size < 0 || ::fsetxattr(file, name, value.data(), size, 0) != 0) return false;
    }
    return true;
}

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
std::array<SignalAction, kEndingSignals.size()> usualSignalActions;
constinit std::atomic<bool> isInterruptionRaised = false;

void noticeSignal(int number) {
    if (number != SIGPIPE) isInterruptionRaised = true;
}

}  // namespace

std::FILE* openToRead(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "rb");
}

std::FILE* createNewFile(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

std::FILE* openDevice(const std::filesystem::path& path) {
    return Descriptor(::open(path.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC)).intoWritingStream();
}

std::optional<int> descriptorNamed(const std::filesystem::path& path) {
    const std::optional<std::uint64_t> number = parseWhole(path.filename().string());
    std::error_code absent;
    if (!number || *number > INT_MAX || !equivalent(path.parent_path(), "/proc/self/fd", absent)) return std::nullopt;
    return static_cast<int>(*number);
}

std::FILE* openDescriptor(int descriptor) {
    return Descriptor(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0)).intoWritingStream();
}

bool syncFile(std::FILE* file) {
    return ::fsync(::fileno(file)) == 0;
}

bool replaceFile(const std::filesystem::path& source, const std::filesystem::path& target) {
    if (std::rename(source.c_str(), target.c_str()) != 0) return false;
    const Descriptor folder(::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.isOpen()) ::fsync(folder.number());
    return true;
}

bool isWritable(const std::filesystem::path& path) {
    return ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

bool isKeptByStickyFolder(const std::filesystem::path& path) {
    FileFacts file{};
    FileFacts folder{};
    const uid_t user = ::geteuid();
    return ::stat(path.c_str(), &file) == 0 && ::stat(path.parent_path().c_str(), &folder) == 0 &&
           (folder.st_mode & S_ISVTX) != 0 && user != 0 && user != file.st_uid && user != folder.st_uid;
}

bool copyAttributes(const std::filesystem::path& original, std::FILE* file) {
    const int copy = ::fileno(file);
    FileFacts wanted{};
    FileFacts given{};
    if (::stat(original.c_str(), &wanted) != 0 || ::fstat(copy, &given) != 0) return false;
    const bool keepsOwners = (wanted.st_uid == given.st_uid && wanted.st_gid == given.st_gid) ||
                             ::fchown(copy, wanted.st_uid, wanted.st_gid) == 0;
    const bool keepsExtended = copyExtendedAttributes(original, copy);
    ::fchmod(copy, wanted.st_mode & ALLPERMS);  // some file systems have no permissions to lose
    return keepsOwners && keepsExtended;
}

Overwriting overwrite(const std::filesystem::path& source, const std::filesystem::path& target) {
    const Descriptor from(::open(source.c_str(), O_RDONLY | O_CLOEXEC));
    if (!from.isOpen()) return Overwriting::NotBegun;
    const Descriptor to(::open(target.c_str(), O_WRONLY | O_CLOEXEC));
    FileFacts fresh{};
    FileFacts old{};
    if (!to.isOpen() || ::fstat(from.number(), &fresh) != 0 || ::fstat(to.number(), &old) != 0)
        return Overwriting::NotBegun;

    const off_t growth = fresh.st_size - old.st_size;
    if (const int cause = growth > 0 ? ::posix_fallocate(to.number(), old.st_size, growth) : 0; cause != 0) {
        if (::ftruncate(to.number(), old.st_size) != 0) return Overwriting::HalfDone;
        errno = cause;
        return Overwriting::NotBegun;
    }
    for (off_t done = 0; done < fresh.st_size;)
        if (::sendfile(to.number(), from.number(), &done, fresh.st_size - done) <= 0) return Overwriting::HalfDone;
    const bool isDone = ::ftruncate(to.number(), fresh.st_size) == 0 && ::fsync(to.number()) == 0;
    return isDone ? Overwriting::Done : Overwriting::HalfDone;
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

void prepareProgram() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void lowerThreadPriority() {
    constexpr int kNicerBy = 8;
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + kNicerBy);
}

Interruption::Interruption() {
    SignalAction notice{};
    notice.sa_handler = noticeSignal;
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i) {
        ::sigaction(kEndingSignals[i], nullptr, &usualSignalActions[i]);
        const bool isUnderNohup = kEndingSignals[i] == SIGHUP && usualSignalActions[i].sa_handler == SIG_IGN;
        if (!isUnderNohup) ::sigaction(kEndingSignals[i], &notice, nullptr);
    }
}

Interruption::~Interruption() {
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i)
        ::sigaction(kEndingSignals[i], &usualSignalActions[i], nullptr);
    isInterruptionRaised = false;
}

bool Interruption::isRaised() {
    return isInterruptionRaised;
}

}  // namespace robugs::system

#endif
