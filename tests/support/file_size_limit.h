#pragma once

#ifndef _WIN32

#include <sys/resource.h>

#include "core/host/system.h"

namespace robugs::test {

/// While it lives no file can grow past so many bytes, as if the disk were full. Assert nothing meanwhile, since the
/// test's own output may go to a file.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        system::prepareProgram();
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

}  // namespace robugs::test

#endif
