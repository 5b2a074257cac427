#include "app/cli/census_file.h"

#include <cerrno>
#include <system_error>

#include "core/base/error.h"
#include "core/world/world.h"

namespace robugs::cli {

CensusFile::CensusFile(std::string path, const World& world)
    : path_(std::move(path)), csv_(world.chronicleUpToNow().tree()), file_(path_, std::ios::binary) {
    check();
    write(csv_.header());
    addRow(world);
}

void CensusFile::addRow(const World& world) {
    const Chronicle now = world.chronicleUpToNow();
    write(csv_.row(now.sample(now.sampleCount() - 1), now.tree()));
}

void CensusFile::close() {
    file_.close();
    check();
}

void CensusFile::write(const std::string& text) {
    file_ << text;
    check();
}

void CensusFile::check() const {
    if (!file_) throw FileError(path_, 0, "cannot be written: " + std::generic_category().message(errno));
}

}  // namespace robugs::cli
