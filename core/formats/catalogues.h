#pragma once

#include <string>
#include <vector>

// The lists among the examples. These throw FileError.

namespace robugs {

struct Chapter {
    std::string title;
    std::vector<std::string> levels;  ///< the stems of files in examples/challenges
};

/// Paths are relative to examples/.
struct Ladder {
    std::string arena;
    std::vector<std::string> rungs;  ///< weakest first
};

std::vector<Chapter> parseCampaign(const std::string& text);
/// The main one, and then the others.
std::vector<Ladder> parseLadders(const std::string& text);

}  // namespace robugs
