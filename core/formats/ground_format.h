#pragma once

#include <string>

#include "core/arena/ground.h"
#include "core/formats/toml_reader.h"

namespace robugs::files {

/// A block for each of kGroundLayers.
Ground readGround(const TomlReader& reader, Rect map);
void writeGround(std::string& out, const Ground& ground, Rect map);

}  // namespace robugs::files
