#include "core/files/paths.h"

#include "core/host/system.h"

namespace robugs {

std::filesystem::path plainPath(const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::path plain;
    for (const std::filesystem::path& step : absolute(path, failure)) {
        if (step != ".") plain /= step;
        if (step == "..") plain = canonical(plain, failure);
        if (failure) return path;
    }
    return plain;
}

std::filesystem::path saveTarget(const std::filesystem::path& path) {
    constexpr int kMostLinks = 40;
    std::filesystem::path target = absolute(path);
    for (int links = 0; is_symlink(target) && !system::descriptorNamed(target); ++links) {
        if (links == kMostLinks)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        target = target.parent_path() / read_symlink(target);
    }
    return target;
}

}  // namespace robugs
