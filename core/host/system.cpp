#include "core/host/system.h"

#include <fcntl.h>
#include <unistd.h>

namespace robugs::system {

std::FILE* openToRead(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "rb");
}

std::FILE* createNewFile(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool syncFile(std::FILE* file) {
    return ::fsync(::fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

bool isWritable(const std::filesystem::path& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

}  // namespace robugs::system
