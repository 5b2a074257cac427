#pragma once

#include <string>

#include "core/formats/prescan.h"
#include "core/rules/map.h"

namespace robugs::files {

Map readMap(const TextBlock& block, const std::string& fileName);
void writeMap(std::string& out, const Map& map);

}  // namespace robugs::files
