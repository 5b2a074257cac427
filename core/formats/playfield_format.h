#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// Whether `repeat` is carried out, or only checked.
enum class Extent : std::uint8_t { Whole, OneTile };

Playfield readPlayfield(const TomlReader& reader, Extent extent, const Progress& progress);

/// Appends all but the first key.
void writePlayfield(std::string& out, const Playfield& playfield, const Progress& progress);

}  // namespace robugs::files
