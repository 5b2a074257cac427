#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace robugs::files {

/// Lines of a file, and the number of the first.
struct TextBlock {
    std::string_view text;
    std::size_t firstLine = 0;
};

struct Prescanned {
    /// The file with the blocks' lines left empty, so that every line keeps its number.
    std::string skeleton;
    /// The literal multi-line `map`, `terrain`, `zones`, `robugs` and `missiles` and those of [chronicle], which may be
    /// far too long to pass through the parser.
    std::map<std::string_view, TextBlock> blocks;
};

/// One quick pass before the TOML parser. It refuses what would overflow that parser's stack, or keep it busy only
/// to fail. The blocks point into `text`.
Prescanned prescan(std::string_view text, const std::string& fileName);

}  // namespace robugs::files
