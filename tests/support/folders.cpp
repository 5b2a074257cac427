#include "tests/support/folders.h"

#include <algorithm>
#include <random>
#include <string>

namespace robugs::test {

namespace fs = std::filesystem;

Path sourcePath(std::string_view relative) {
    return fs::path(ROBUGS_SOURCE_DIR) / relative;
}

std::vector<fs::path> sourceFiles(std::string_view folder, std::string_view ending) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(sourcePath(folder)))
        if (entry.path().string().ends_with(ending)) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

ScratchFolder::ScratchFolder() {
    do {
        // So that every test of files is also one of awkward paths.
        path_ = fs::temp_directory_path() / ("robugs Prüfung İı 虫 " + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace robugs::test
