#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <codecvt>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <vector>

#include "core/host/system.h"

namespace robugs::system {
namespace {

using Stream = std::unique_ptr<std::FILE, decltype(&std::fclose)>;

/// Sets errno from the last call of Windows itself, and gives false.
bool failed() {
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(::GetLastError()));
    errno = cause.category() == std::generic_category() ? cause.value() : EIO;
    return false;
}

HANDLE handleOf(std::FILE* file) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(file)));
}

std::FILE* writingStream(int descriptor) {
    if (descriptor < 0) return nullptr;
    std::FILE* stream = ::_fdopen(descriptor, "wb");
    if (stream == nullptr) ::_close(descriptor);
    return stream;
}

std::FILE* openToWrite(const std::filesystem::path& path, int flags) {
    return writingStream(::_wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT | flags, _S_IREAD | _S_IWRITE));
}

bool hasOneName(const std::filesystem::path& path) {
    const Stream file(openToRead(path), std::fclose);
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && ::GetFileInformationByHandle(handleOf(file.get()), &facts) && facts.nNumberOfLinks == 1;
}

bool isLink(const std::filesystem::path& path) {
    WIN32_FIND_DATAW found{};
    const HANDLE search = ::FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    ::FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && found.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
}

bool copyAccessList(const std::filesystem::path& original, std::FILE* file) {
    DWORD size = 0;
    ::GetFileSecurityW(original.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    if (size == 0) return ::GetLastError() == ERROR_NOT_SUPPORTED;  // some file systems have none to lose
    std::vector<char> security(size);
    if (!::GetFileSecurityW(original.c_str(), DACL_SECURITY_INFORMATION, security.data(), size, &size)) return false;
    const HANDLE copy = ::ReOpenFile(handleOf(file), WRITE_DAC, FILE_SHARE_READ | FILE_SHARE_WRITE, 0);
    if (copy == INVALID_HANDLE_VALUE) return false;
    const bool isCopied = ::SetKernelObjectSecurity(copy, DACL_SECURITY_INFORMATION, security.data());
    ::CloseHandle(copy);
    return isCopied;
}

bool setSize(std::FILE* file, std::int64_t bytes) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = bytes;
    return ::SetFileInformationByHandle(handleOf(file), FileEndOfFileInfo, &end, sizeof end) || failed();
}

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGBREAK};
std::array<void (*)(int), kEndingSignals.size()> usualSignalActions;
constinit std::atomic<bool> isInterruptionRaised = false;

void noticeSignal(int number) {
    std::signal(number, noticeSignal);  // Windows forgets a handler as it calls it
    isInterruptionRaised = true;
}

}  // namespace

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13
// GCC 12.2's std::filesystem gives out a path as UTF-8, but takes one in as Latin-1. The linker puts this in place of
// the codecvt::do_in that it uses, which mends every such conversion at once.
std::codecvt_base::result widenUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from, const char* fromEnd,
                                    const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                    wchar_t*& toNext) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widenUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from, const char* fromEnd,
                                    const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}
#endif

std::FILE* openToRead(const std::filesystem::path& path) {
    return ::_wfopen(path.c_str(), L"rb");
}

std::FILE* createNewFile(const std::filesystem::path& path) {
    return openToWrite(path, _O_CREAT | _O_EXCL);
}

std::FILE* openDevice(const std::filesystem::path& path) {
    return openToWrite(path, 0);
}

// Windows has no such names, but these two mean the same in a command on every system.
std::optional<int> descriptorNamed(const std::filesystem::path& path) {
    if (path.relative_path() == "dev/stdout") return ::_fileno(stdout);
    if (path.relative_path() == "dev/stderr") return ::_fileno(stderr);
    return std::nullopt;
}

std::FILE* openDescriptor(int descriptor) {
    return writingStream(::_dup(descriptor));
}

bool syncFile(std::FILE* file) {
    return ::FlushFileBuffers(handleOf(file)) || failed();
}

bool replaceFile(const std::filesystem::path& source, const std::filesystem::path& target) {
    return ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           failed();
}

bool isWritable(const std::filesystem::path& path) {
    constexpr int kForWriting = 2;
    std::error_code unknown;
    return is_directory(path, unknown) || ::_waccess(path.c_str(), kForWriting) == 0;  // a folder's flag means nothing
}

bool isKeptByStickyFolder(const std::filesystem::path& /*path*/) {
    return false;
}

// MinGW's std::filesystem sees neither kind of link.
bool copyAttributes(const std::filesystem::path& original, std::FILE* file) {
    return copyAccessList(original, file) && hasOneName(original) && !isLink(original);
}

Overwriting overwrite(const std::filesystem::path& source, const std::filesystem::path& target) {
    const Stream from(openToRead(source), std::fclose);
    if (!from) return Overwriting::NotBegun;
    const Stream to(openToWrite(target, 0), std::fclose);
    if (!to) return Overwriting::NotBegun;

    const std::int64_t size = ::_filelengthi64(::_fileno(from.get()));
    const std::int64_t oldSize = ::_filelengthi64(::_fileno(to.get()));
    if (size < 0 || oldSize < 0 || (size > oldSize && !setSize(to.get(), size))) return Overwriting::NotBegun;
    std::array<char, 1 << 16> chunk{};
    for (std::int64_t done = 0; done < size;) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), from.get());
        if (count == 0 || std::fwrite(chunk.data(), 1, count, to.get()) != count) return Overwriting::HalfDone;
        done += static_cast<std::int64_t>(count);
    }
    const bool isDone = std::fflush(to.get()) == 0 && setSize(to.get(), size) && syncFile(to.get());
    return isDone ? Overwriting::Done : Overwriting::HalfDone;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void prepareProgram() {
    for (std::FILE* stream : {stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; ::GetConsoleMode(handleOf(stderr), &mode))
        ::SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    static const UINT usualCodePage = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(usualCodePage);  // the console outlives the program
    });
}

void lowerThreadPriority() {
    ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

Interruption::Interruption() {
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i)
        usualSignalActions[i] = std::signal(kEndingSignals[i], noticeSignal);
}

Interruption::~Interruption() {
    for (std::size_t i = 0; i < kEndingSignals.size(); ++i) std::signal(kEndingSignals[i], usualSignalActions[i]);
    isInterruptionRaised = false;
}

bool Interruption::isRaised() {
    return isInterruptionRaised;
}

}  // namespace robugs::system

#endif
