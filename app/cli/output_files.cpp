#include "app/cli/output_files.h"

#include <filesystem>

#include "core/base/error.h"
#include "core/host/system.h"

namespace robugs::cli {
namespace {

bool areOneFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    const auto resolved = [&](const std::filesystem::path& path) {
        return weakly_canonical(absolute(path, ignored), ignored);
    };
    return equivalent(a, b, ignored) || resolved(a) == resolved(b);
}

void requireWritable(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const bool isThere = exists(path, ignored);
    if (path == "-" || (isThere && !is_regular_file(path, ignored)))
        throw FileError(path.string(), 0, "this is not the name of an ordinary file");
    if (!is_directory(folder, ignored)) throw FileError(path.string(), 0, "its folder does not exist");
    // Saving puts a new file beside the old one, wherever a link leads.
    if (isThere ? !system::isWritable(path) || !system::isWritable(canonical(path, ignored).parent_path())
                : !system::isWritable(folder))
        throw FileError(path.string(), 0, "there is no permission to write it");
}

}  // namespace

void requireSavable(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
    std::vector<std::string> earlier;
    for (const std::string& output : outputs) {
        if (output.empty()) continue;
        requireWritable(output);
        for (const std::string& input : inputs)
            if (areOneFile(output, input))
                throw FileError(output, 0, "this would write over a file that the command reads");
        for (const std::string& other : earlier)
            if (areOneFile(output, other)) throw FileError(output, 0, "two outputs need different files");
        earlier.push_back(output);
    }
}

}  // namespace robugs::cli
