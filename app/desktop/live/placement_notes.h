#pragma once

#include <filesystem>
#include <vector>

#include "core/circuit/design.h"

// Which robug files were placed in which playfield files, kept in the user's settings for the next start.

namespace robugs {

void notePlacement(const std::filesystem::path& robug, const std::filesystem::path& playfield, const Design& version);

/// Those of `designs` that were noted for the two files. A design is known again by its species and its name.
std::vector<DesignPtr> notedPlacements(const std::filesystem::path& robug, const std::filesystem::path& playfield,
                                       const std::vector<DesignPtr>& designs);

}  // namespace robugs
