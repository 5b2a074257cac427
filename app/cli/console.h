#pragma once

#include <chrono>
#include <iosfwd>
#include <string>

#include "core/base/progress.h"

namespace robugs::cli {

/// Where a command writes.
struct Console {
    std::ostream& out;
    std::ostream& err;
    bool showsProgress = false;  ///< on `err`
};

/// One line of progress that appears only if the work takes a while, and is wiped when it ends.
class ProgressLine {
public:
    ProgressLine(const Console& console, std::string what);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(double done);
    void setText(std::string what) { what_ = std::move(what); }
    /// Must not outlive this.
    Progress listener();

private:
    const Console& console_;
    std::string what_;
    std::chrono::steady_clock::time_point lastShown_ = std::chrono::steady_clock::now();
    bool isShown_ = false;
};

}  // namespace robugs::cli
