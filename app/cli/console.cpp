#include "app/cli/console.h"

#include <fmt/format.h>

#include <ostream>

namespace robugs::cli {

constexpr const char* kWipeLine = "\r\x1B[K";

ProgressLine::ProgressLine(const Console& console, std::string what) : console_(console), what_(std::move(what)) {}

ProgressLine::~ProgressLine() {
    if (isShown_) console_.err << kWipeLine << std::flush;
}

void ProgressLine::show(double done) {
    if (!console_.showsProgress) return;
    const auto now = std::chrono::steady_clock::now();
    if (now - lastShown_ < std::chrono::milliseconds(200)) return;
    lastShown_ = now;
    isShown_ = true;
    console_.err << kWipeLine << fmt::format("{} {:.0f}%", what_, 100 * done) << std::flush;
}

Progress ProgressLine::listener() {
    return [this](double done) {
        show(done);
        return true;
    };
}

}  // namespace robugs::cli
