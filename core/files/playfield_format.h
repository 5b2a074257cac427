#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/files/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

Playfield readPlayfield(const TomlReader& reader, const Progress& progress);

/// Appends all but the first key.
void writePlayfield(std::string& out, const Playfield& playfield, const Progress& progress);

}  // namespace robugs::files
