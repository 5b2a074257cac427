#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/rules/map.h"

namespace robugs {

/// Reads a grid map of the Moving AI Lab, in any tolerated encoding. What cannot be walked on is wall.
/// Throws FileError.
Map parseMovingAiMap(std::string bytes, const std::string& fileName, const Progress& progress = {});

}  // namespace robugs
