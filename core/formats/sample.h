#pragma once

#include "core/formats/content.h"

namespace robugs {

/// For a quick look: as parseContent, but of a playfield that has `repeat`, only the first tile.
Content parseSample(std::string bytes, const std::string& fileName);

}  // namespace robugs
