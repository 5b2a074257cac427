#include "core/files/files.h"

#include "core/files/disk.h"

namespace robugs {

Content loadContent(const std::filesystem::path& path, const Progress& progress) {
    return parseContent(readFile(path), path.string(), progress);
}

Circuit loadCircuit(const std::filesystem::path& path) {
    return parseCircuit(readFile(path), path.string());
}

Playfield loadPlayfield(const std::filesystem::path& path, const Progress& progress) {
    return parsePlayfield(readFile(path), path.string(), progress);
}

}  // namespace robugs
